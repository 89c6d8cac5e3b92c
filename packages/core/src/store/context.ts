import type { JournalSettings } from '../journal/settings.ts'
import type { SettingsCache } from '../settings/cache.ts'
import type { Engine } from '../storage/engine.ts'

/** What every read and write of one store shares. */
export interface StoreContext {
  readonly engine: Engine
  readonly settings: SettingsCache
  /** Overrides the journal settings that the database holds. */
  readonly journal: JournalSettings | undefined
}
