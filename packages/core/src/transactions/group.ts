import { randomUUID } from 'node:crypto'
import type { Transaction, WriteTransaction } from '../db/engine.ts'
import { compile, db, statement } from '../db/query.ts'
import type { WorkspaceState } from '../db/schema.ts'
import { filingDue } from './activity.ts'
import type { StoreContext } from './context.ts'
import { requireNotMoved } from './fence.ts'
import { PendingRows } from './pending-rows.ts'
import { QuickReader } from './quick-reader.ts'
import { ReadAhead } from './read-ahead.ts'
import type { RecentIssues } from './recent-issues.ts'
import { Outgrown } from './workload.ts'
import { type Shared, Write } from './write.ts'

export interface WriteJob<T = unknown> {
  /** Names the write in its change-feed entry. */
  command: string
  /**
   * Share the database transaction with no other write, as a long one must. Without this, a write that turns
   * out long is undone, and `apply` runs again.
   */
  alone?: boolean
  /** It is alone because the caller's own code drives it, which may take any time over few rows. */
  lent?: boolean
  evenIfMoved?: boolean
  /** A write that is aborted before its turn does not run. */
  signal?: AbortSignal
  /** Says what `apply` will read, so that it is fetched together with what its neighbours will. */
  foresee?(ahead: ReadAhead): void
  apply(write: Write): Promise<T>
}

export interface WaitingJob {
  job: WriteJob
  resolve(value: unknown): void
  reject(error: unknown): void
}

const unlockWorkspace = statement((state: WorkspaceState) =>
  db.updateTable('workspace').set({
    writing: 0,
    needs_rebuild: state.needs_rebuild,
    transaction_id: state.transaction_id,
    last_commit: state.last_commit,
    change_head: state.change_head,
    journal_head: state.journal_head,
    history_head: state.history_head,
    audit_head: state.audit_head,
    settings_version: state.settings_version,
    journal_settings: state.journal_settings,
    next_wake_at: state.next_wake_at,
    durable_roots: state.durable_roots,
    wisp_roots: state.wisp_roots,
    pruned_at: state.pruned_at,
    head_when_pruned: state.head_when_pruned,
    sync_cursor: state.sync_cursor,
    ids_moved_until: state.ids_moved_until,
  }),
)

/** The writes of one database transaction. */
export class Group {
  state: WorkspaceState
  readonly #found: WorkspaceState
  readonly #shared: Shared
  readonly #transaction: Transaction
  #fault: { error: unknown } | undefined
  #touched = false

  constructor(
    private readonly context: StoreContext,
    transaction: WriteTransaction,
    private readonly recent: RecentIssues,
  ) {
    this.state = this.#found = transaction.state
    recent.checkAgainst(this.state)
    this.#shared = { ahead: new ReadAhead(recent), rows: new PendingRows(), logged: new PendingRows() }
    // After an engine error SQLite may already have rolled back, so nothing more may run, whoever catches it.
    const guard = <T>(step: () => Promise<T>): Promise<T> =>
      this.#fault
        ? Promise.reject(this.#fault.error)
        : step().catch((error: unknown) => {
            this.#fault = { error }
            throw error
          })
    this.#transaction = {
      run: (query) => guard(() => transaction.run(query)),
      send: (query) => guard(() => transaction.send(query)),
      insert: (table, rows) => guard(() => transaction.insert(table, rows)),
      update: (table, columns, rows) => guard(() => transaction.update(table, columns, rows)),
      commit: () => guard(() => transaction.commit()),
      stream: (query) => transaction.stream(query),
      rollback: () => transaction.rollback(),
    }
  }

  /** Before any of them is applied. */
  async readAhead(jobs: readonly WaitingJob[]): Promise<void> {
    const { context, state } = this
    const { ahead } = this.#shared
    for (const { job } of jobs) job.foresee?.(ahead)
    const settings = await context.settings.at(this.#transaction, state)
    await ahead.load(new QuickReader(context, this.#transaction, state, settings))
  }

  async apply(job: WriteJob): Promise<unknown> {
    job.signal?.throwIfAborted()
    if (!job.evenIfMoved) requireNotMoved(this.state)
    const settings = await this.context.settings.at(this.#transaction, this.state)
    // Such writes work on rows in bulk, and not always through the cache.
    if (job.alone) this.#shared.ahead.forget()
    const company = !job.alone ? 'shared' : this.#touched ? 'alone' : 'only'
    const write = new Write(
      this.context,
      this.#transaction,
      this.state,
      settings,
      job.command,
      this.#shared,
      company,
    )
    let result: unknown
    try {
      result = await job.apply(write)
    } catch (error) {
      await write.abandon()
      throw error
    }
    const touched = await write.finish().catch((error: unknown) => {
      // It may be half applied, with no savepoint to go back to.
      this.#fault ??= { error }
      throw error
    })
    this.#touched ||= touched || differs(write.state, this.state)
    this.state = write.state
    return result
  }

  /** Applies a write, and returns how to answer it once the group has committed. Nothing, if it must be alone. */
  async settle({ job, resolve, reject }: WaitingJob): Promise<(() => void) | undefined> {
    try {
      const result = await this.apply(job)
      return () => resolve(result)
    } catch (error) {
      if (this.#fault) throw this.#fault.error
      return error instanceof Outgrown ? undefined : () => reject(error)
    }
  }

  /** Says whether anything was committed: a group that changed nothing spares the sync. */
  async commit(): Promise<boolean> {
    if (this.#fault) throw this.#fault.error
    if (!this.#touched) {
      await this.#transaction.rollback()
      return false
    }
    const { dialect } = this.context.engine
    await this.#shared.rows.writeTo(this.#transaction)
    await this.#shared.logged.writeTo(this.#transaction)
    this.state.last_commit = randomUUID()
    for (const query of [...filingDue(this.#found, this.state, dialect), unlockWorkspace(this.state)])
      await this.#transaction.send(compile(query, dialect.compiler))
    await this.#transaction.commit()
    this.recent.continueWith(this.state, this.#shared.ahead.reliableRows)
    return true
  }
}

function differs(a: WorkspaceState, b: WorkspaceState): boolean {
  return Object.entries(a).some(([column, value]) => b[column as keyof WorkspaceState] !== value)
}
