import { DEFAULT_JOURNAL_SETTINGS, type JournalSettings } from '../journal/settings.ts'
import type { Settings } from '../settings/settings.ts'
import type { SqlText, Transaction } from '../storage/engine.ts'
import { compile, type Query } from '../storage/query.ts'
import type { WorkspaceState } from '../storage/schema.ts'
import { currentInstant, type Instant } from '../time.ts'
import type { StoreContext } from './context.ts'

/** One snapshot of the workspace. */
export class Reader {
  readonly now: Instant = currentInstant()

  constructor(
    protected readonly context: StoreContext,
    protected readonly transaction: Transaction,
    readonly state: WorkspaceState,
    public settings: Settings,
  ) {}

  get journalSettings(): JournalSettings {
    return this.context.journal ?? { ...DEFAULT_JOURNAL_SETTINGS, ...JSON.parse(this.state.journal_settings) }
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
