import type { JournalSettings } from '../../model/settings/journal.ts'
import { storeSetting } from '../../subjects/settings/stored.ts'
import type { Store } from '../../transactions/store.ts'
import type { Write } from '../../transactions/write.ts'

export interface InitialSettings {
  prefix: string
  /** Stored in the database, for stores that are opened without journal settings. */
  journal: JournalSettings
  /** Fills the workspace in the same write, so that a failure leaves none half made. */
  seed?(write: Write): Promise<void>
}

/** Makes a new workspace's first write. Says false, and changes nothing, if it has had one. */
export function initializeWorkspace(
  store: Store,
  { prefix, journal, seed }: InitialSettings,
): Promise<boolean> {
  return store.write({
    command: 'init',
    // Or an import would be made twice: only at its end does it turn out long.
    alone: seed !== undefined,
    apply: async (write) => {
      if (write.state.change_head > 0) return false
      write.state.journal_settings = JSON.stringify(journal)
      await storeSetting(write, 'issue_prefix', prefix)
      await seed?.(write)
      return true
    },
  })
}
