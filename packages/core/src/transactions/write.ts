import { randomUUID } from 'node:crypto'
import { type Grant, StrandError } from '@strand/common'
import type { SqlText, Transaction } from '../db/engine.ts'
import type { Query } from '../db/query.ts'
import type { ChangeRow, Schema, TableName, WorkspaceState } from '../db/schema.ts'
import type { EventOp } from '../model/records/journal.ts'
import type { Settings } from '../model/settings/settings.ts'
import { newTransactionId } from '../model/transaction-id.ts'
import { logActivity } from './activity.ts'
import type { StoreContext } from './context.ts'
import { IssueCache } from './issue-cache.ts'
import { PendingRows } from './pending-rows.ts'
import type { ReadAhead } from './read-ahead.ts'
import { Reader } from './reader.ts'
import { LongTexts } from './series/long-texts.ts'
import { Workload } from './workload.ts'

export interface ChangeOperation {
  command: string
  actor?: string
  token?: string
  /** Heartbeats are not journaled, so their new leases travel here. */
  leases?: { id: string; heartbeat_at: string; lease_expires_at: string }[]
}

/** What an actor did to an issue. */
export interface IssueAction {
  op: EventOp
  id: string
}

/** What the writes of one group share. */
export interface Shared {
  readonly ahead: ReadAhead
  /** Written before the next read. */
  readonly rows: PendingRows
  /** Written with the commit, or before a savepoint. */
  readonly logged: PendingRows
}

/** Past this many tags an entry says only that anything may be stale. */
const MAX_TAGS = 10_000

/**
 * One write: a request, a command or a `workspace.tx`. Changes are held back until something reads
 * or the write ends, so most refusals have nothing to undo and most writes need no savepoint.
 *
 *   holding back ── flush, or a read after a change ──> under a savepoint
 *     │ finish: hands what it held to the group           │ finish: applies the rest, and releases
 *     │ abandon: forgets it                               │ abandon: rolls back to the savepoint
 *     └──────────────────> ended <────────────────────────┘
 */
export class Write extends Reader {
  readonly id: string = newTransactionId(this.now)
  readonly issues: IssueCache = new IssueCache(this)
  readonly longTexts: LongTexts = new LongTexts()
  readonly operation: ChangeOperation
  readonly workload: Workload
  /** Which of the agents that share a default name is writing. See `Claimant`. */
  mark = ''
  /** For the rules of a role that depend on what is stored. */
  token: Grant | undefined
  /** Whether it may give up its turn, for work that needs no lock. See `Unprepared`. */
  mayYield = false
  /** Set when an issue changes while the journal is off. */
  unjournaled = false
  /** Collected only while the store has an `afterActions`. */
  actions: IssueAction[] | undefined

  /** Those whom this write's history names, by when each first acted. */
  actors = new Set<string>()

  #journalStart = this.state.journal_head
  readonly #logged = new PendingRows()
  /** In order, and all before `#rows`. */
  #steps: (PendingRows | SqlText)[] = []
  #rows = new PendingRows()
  #tags = new Set<string>()
  #hasSavepoint = false
  #ended = false

  constructor(
    context: StoreContext,
    transaction: Transaction,
    private readonly before: WorkspaceState,
    settings: Settings,
    command: string,
    private readonly group: Shared,
    /** An `only` write is all that its transaction holds, which is rolled back in place of a savepoint. */
    private readonly company: 'shared' | 'alone' | 'only',
  ) {
    super(context, transaction, { ...before }, settings)
    this.operation = { command }
    this.workload = new Workload(company !== 'shared')
  }

  /** The name under which this process grants leases, or ''. */
  get node(): string {
    return this.context.node
  }

  get ahead(): ReadAhead {
    return this.group.ahead
  }

  /** Whether this write will make a change-feed entry. */
  get hasChanged(): boolean {
    return this.#tags.size > 0
  }

  /** What it has made stale so far. */
  get tags(): string[] {
    return [...this.#tags]
  }

  override async all<Row>(query: Query<Row>): Promise<Row[]> {
    this.#requireOpen()
    if (this.#holdsBack) await this.flush()
    else if (!this.group.rows.isEmpty) await this.group.rows.writeTo(this.transaction)
    const rows = await super.all(query)
    this.workload.expect(rows.length)
    await this.workload.pace(1 + rows.length)
    return rows
  }

  override async *stream<Row>(query: Query<Row>): AsyncIterable<Row[]> {
    // A cursor left open would stop this connection from writing.
    const rows = await this.all(query)
    if (rows.length > 0) yield rows
  }

  /** Queues an update or a delete. Rows of `issues` are changed through `this.issues`. */
  change(query: Query<unknown>): void {
    const statement = this.compile(query)
    this.ahead.forgetTablesIn(statement.sql)
    this.#closeRows()
    this.#steps.push(statement)
  }

  insert<Table extends TableName>(table: Table, rows: readonly Partial<Schema[Table]>[]): void {
    if (!rows[0]) return
    this.ahead.forgetTablesIn(table)
    const kind = `${table} ${Object.keys(rows[0])}`
    for (const row of rows) this.#rows.add(table, row, kind)
  }

  /** For `IssueCache`: queues its edits, so that they come before what is queued next. */
  queueIssues(): void {
    if (!this.issues.isDirty) return
    this.issues.moveChangesTo(this.#rows)
    this.#closeRows()
  }

  /** Adds a row that is inserted together with the whole group's. Only `flush` makes it readable sooner. */
  log<Table extends 'journal' | 'history' | 'changes' | 'activity'>(table: Table, row: Schema[Table]): void {
    this.#logged.add(table, row)
  }

  /** Names what this write makes stale. A write with no tag makes no change-feed entry. */
  tag(...tags: string[]): void {
    if (this.#tags.has('*')) return
    for (const tag of tags) this.#tags.add(tag)
    if (this.#tags.has('*') || this.#tags.size > MAX_TAGS) this.#tags = new Set(['*'])
  }

  /** Sends everything held back to the database. A long write calls it to keep its memory bounded. */
  async flush(): Promise<void> {
    this.#requireOpen()
    if (!this.#hasSavepoint) {
      // The neighbours' rows must lie outside our savepoint.
      await this.group.rows.writeTo(this.transaction)
      await this.group.logged.writeTo(this.transaction)
      if (this.company !== 'only') await this.#control('savepoint write')
      this.#hasSavepoint = true
    }
    if (!this.longTexts.isEmpty) await this.#storeLongTexts()
    await this.#applySteps()
    await this.#logged.writeTo(this.transaction)
  }

  /** Call after changing the settings table, so that the rest of this write sees the change. */
  async reloadSettings(): Promise<void> {
    await this.flush()
    this.ahead.forget()
    this.state.settings_version = randomUUID()
    this.settings = await this.context.settings.at(this.transaction, this.state)
  }

  /** For a restore: the counters become those of another history, which this write continues. */
  continueFrom(state: WorkspaceState): void {
    Object.assign(this.state, state)
    this.#journalStart = state.journal_head
  }

  /** Runs a part of this write that leaves no trace if it throws, while the write goes on. */
  async attempt<T>(part: () => Promise<T>): Promise<T> {
    await this.flush()
    await this.#control('savepoint attempt')
    const { settings, unjournaled } = this
    const before = { state: { ...this.state }, tags: [...this.#tags], operation: { ...this.operation } }
    const actors = new Set(this.actors)
    const actionCount = this.actions?.length ?? 0
    try {
      const result = await part()
      await this.#control('release savepoint attempt')
      return result
    } catch (error) {
      this.#discardHeldBack()
      this.#requireOpen()
      await this.#rollBackTo('attempt')
      Object.assign(this.state, before.state)
      Object.assign(this, { settings, unjournaled, actors })
      Object.assign(this.operation, { actor: undefined, leases: undefined }, before.operation)
      this.#tags = new Set(before.tags)
      this.actions?.splice(actionCount)
      throw error
    }
  }

  /** For the committer: applies the write and records it. Says whether it touched the database. */
  async finish(): Promise<boolean> {
    const touched = this.hasChanged || this.#hasSavepoint || this.#holdsBack
    if (this.hasChanged) this.log('changes', this.#nextFeedEntry())
    logActivity(this, this.before, this.context.engine.dialect)
    if (!this.longTexts.isEmpty) await this.#storeLongTexts()
    if (this.#steps.length > 0) {
      await this.group.rows.writeTo(this.transaction)
      await this.#applySteps()
    }
    this.issues.moveChangesTo(this.group.rows)
    this.#rows.moveTo(this.group.rows)
    this.#logged.moveTo(this.group.logged)
    if (this.#hasSavepoint && this.company !== 'only') await this.#control('release savepoint write')
    this.#ended = true
    return touched
  }

  /** For the committer: undoes the write, and refuses any further use of it. */
  async abandon(): Promise<void> {
    this.#ended = true
    this.#discardHeldBack()
    if (this.#hasSavepoint && this.company !== 'only') await this.#rollBackTo('write')
  }

  #nextFeedEntry(): ChangeRow {
    this.state.transaction_id = this.id
    return {
      sequence: ++this.state.change_head,
      transaction_id: this.id,
      committed_at: this.now,
      operation: JSON.stringify(this.operation),
      resource_tags: JSON.stringify([...this.#tags]),
      journal_head: this.state.journal_head,
      journal_count: this.state.journal_head - this.#journalStart,
      unjournaled: this.unjournaled ? 1 : 0,
      outside: 0,
    }
  }

  get #holdsBack(): boolean {
    return this.#steps.length > 0 || !this.#rows.isEmpty || this.issues.isDirty
  }

  #closeRows(): void {
    if (this.#rows.isEmpty) return
    this.#steps.push(this.#rows)
    this.#rows = new PendingRows()
  }

  #storeLongTexts(): Promise<void> {
    return this.longTexts.writeTo({
      all: async (query) => {
        await this.workload.pace()
        return super.all(query)
      },
      send: (query) => this.transaction.send(this.compile(query)),
      insert: (table, rows) => this.transaction.insert(table, rows),
    })
  }

  async #applySteps(): Promise<void> {
    this.issues.moveChangesTo(this.#rows)
    this.#closeRows()
    for (const step of this.#steps.splice(0)) {
      this.#requireOpen()
      await (step instanceof PendingRows ? step.writeTo(this.transaction) : this.transaction.send(step))
      await this.workload.pace()
    }
  }

  #discardHeldBack(): void {
    this.#steps = []
    this.#rows.clear()
    this.#logged.clear()
    this.longTexts.clear()
    this.issues.clear()
  }

  async #control(sql: string): Promise<void> {
    this.#requireOpen()
    await this.transaction.send({ sql, parameters: [] })
  }

  async #rollBackTo(savepoint: 'write' | 'attempt'): Promise<void> {
    // Awaited, so that the fault of a statement sent earlier is seen, and not undone along with the rest.
    await this.transaction.run({ sql: `rollback to savepoint ${savepoint}`, parameters: [] })
    await this.transaction.send({ sql: `release savepoint ${savepoint}`, parameters: [] })
  }

  #requireOpen(): void {
    if (this.#ended) throw new StrandError('transaction_misuse', 'This transaction has ended')
  }
}
