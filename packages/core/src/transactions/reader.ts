import type { SqlText, Transaction } from '../db/engine.ts'
import { compile, type Query } from '../db/query.ts'
import type { WorkspaceState } from '../db/schema.ts'
import { rememberingLast } from '../model/remembering-last.ts'
import { DEFAULT_JOURNAL_SETTINGS, type JournalSettings } from '../model/settings/journal.ts'
import type { Settings } from '../model/settings/settings.ts'
import { currentInstant, type Instant } from '../model/time.ts'
import type { StoreContext } from './context.ts'

const parseJournalSettings = rememberingLast(
  (stored: string): JournalSettings => ({ ...DEFAULT_JOURNAL_SETTINGS, ...JSON.parse(stored) }),
)

/** One snapshot of the workspace. */
export class Reader {
  readonly now: Instant = currentInstant()
  /** It shares the event loop and its connection with other requests, so its work must be bounded. */
  readonly isQuick: boolean = false

  constructor(
    protected readonly context: StoreContext,
    protected readonly transaction: Transaction,
    readonly state: WorkspaceState,
    public settings: Settings,
  ) {}

  /** The same for every snapshot of one store. */
  get origin(): object {
    return this.context
  }

  get journalSettings(): JournalSettings {
    return this.context.journal ?? parseJournalSettings(this.state.journal_settings)
  }

  /** Whether the workspace is shared through git. */
  get syncs(): boolean {
    return this.state.sync_cursor !== null
  }

  /** Whether sync has lately taken an id from an issue. */
  get hasMovedIds(): boolean {
    return this.state.ids_moved_until !== null && this.state.ids_moved_until > this.now
  }

  get hasDueDeferral(): boolean {
    return this.state.next_wake_at !== null && this.state.next_wake_at <= this.now
  }

  all<Row>(query: Query<Row>): Promise<Row[]> {
    return this.transaction.run<Row>(this.compile(query))
  }

  async first<Row>(query: Query<Row>): Promise<Row | undefined> {
    return (await this.all(query))[0]
  }

  /** Yields the rows in batches, so that memory does not grow with the result. */
  stream<Row>(query: Query<Row>): AsyncIterable<Row[]> {
    return this.transaction.stream<Row>(this.compile(query))
  }

  protected compile(query: Query<unknown>): SqlText {
    return compile(query, this.context.engine.dialect.compiler)
  }
}
