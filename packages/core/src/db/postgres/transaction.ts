import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type pg from 'pg'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import type { TableName } from '../schema.ts'
import {
  describeCommitFault,
  describeFault,
  isOfTheConnection,
  isUnavailable,
  READ_ONLY,
  READ_ONLY_TRANSACTION,
  unavailable,
} from './faults.ts'
import type { Lease, PoolName, Pools } from './pools.ts'
import { insertOf, updateOf } from './row-statements.ts'
import type { SilenceWatch } from './silence.ts'

/** A sender waits once this many statements are unanswered, which bounds the memory they hold. */
const MAX_UNANSWERED = 32

const PACKET_BYTES = 4096

const statementNames = new LRUCache<string, string>({
  max: 1000,
  memoMethod: (sql) => createHash('sha256').update(sql).digest('base64url'),
})

/** How one kind of transaction runs. */
export interface TransactionPlan {
  readonly pools: Pools
  readonly silence: SilenceWatch
  readonly pool: PoolName
  readonly begin: string
  /** Makes the transaction's settings, and selects a `Session`. */
  readonly setUp: string
  /** Sent behind the commit, in a transaction of its own. */
  readonly afterCommit?: string
  readonly acceptsStandby?: boolean
}

export interface Session {
  pid: number
  read_only: boolean
  encoding: string
}

/** Statements whose rows nobody needs are pipelined, so only a read costs a round trip. */
export class PostgresTransaction implements Transaction {
  session: Session | undefined
  #open = true
  #cursors = 0
  #unanswered = 0
  #lastSent: Promise<pg.QueryResult | undefined>
  #fault: { error: unknown } | undefined
  readonly #stopWatching: () => void

  private constructor(
    private readonly plan: TransactionPlan,
    private readonly lease: Lease,
  ) {
    this.#stopWatching = plan.silence.watch({
      client: lease.client,
      writes: plan.pool === 'write',
      pid: () => this.session?.pid,
      isWaiting: () => this.#unanswered > 0,
      onSilent: () => plan.pools.retireAll(),
    })
    void this.#submit({ text: plan.begin })
    this.#lastSent = this.#submit(prepared(plan.setUp), (result) => this.#begun(result))
  }

  static async beginRead(plan: TransactionPlan): Promise<PostgresTransaction> {
    return new PostgresTransaction(plan, await plan.pools.take(plan.pool))
  }

  /** `first` shares the round trip of the start. It must change nothing, since it would commit alone if that failed. */
  static async beginWrite<Row>(plan: TransactionPlan, first?: string): Promise<[PostgresTransaction, Row?]> {
    const lease = await plan.pools.take(plan.pool)
    const transaction = new PostgresTransaction(plan, lease)
    const result = await (first ? transaction.#submit(prepared(first)) : transaction.#lastSent)
    const fault = transaction.#fault
    if (!fault) return [transaction, result?.rows[0]]
    await transaction.rollback()
    // Nothing has been done yet, and the address may by now lead to a server that works.
    if (lease.reused && isOfTheConnection(fault.error)) return PostgresTransaction.beginWrite(plan, first)
    throw fault.error
  }

  get refusesSomeText(): boolean {
    return this.session?.encoding !== 'UTF8'
  }

  run<Row>(statement: SqlText): Promise<Row[]> {
    return this.#ask(toQuery(statement))
  }

  async send(statement: SqlText): Promise<void> {
    const answered = this.#submit(toQuery(statement))
    if (this.#unanswered >= MAX_UNANSWERED) await answered
    this.#requireSound()
  }

  async *stream<Row>({ sql, parameters }: SqlText): AsyncIterable<Row[]> {
    const cursor = `rows_${++this.#cursors}`
    await this.send({ sql: `declare ${cursor} no scroll cursor for ${sql}`, parameters })
    for (;;) {
      const rows = await this.#ask<Row>({ text: `fetch ${STREAM_BATCH_ROWS} from ${cursor}` })
      if (rows.length > 0) yield rows
      if (rows.length < STREAM_BATCH_ROWS) return
    }
  }

  async insert(table: TableName, rows: readonly object[]): Promise<void> {
    if (rows.length > 0) await this.send(insertOf(table, rows))
  }

  async update(table: TableName, columns: readonly string[], rows: readonly object[]): Promise<void> {
    await this.send(updateOf(table, columns, rows))
  }

  async commit(): Promise<void> {
    // The commit waits until all else is known to have worked, so that only its own outcome is in doubt.
    await this.#lastSent
    this.#requireSound()
    const { afterCommit } = this.plan
    const committed = this.#submit({ text: 'commit' })
    // Should it fail, the next transaction on this connection finds out.
    if (afterCommit) this.lease.client.query(afterCommit).catch(() => {})
    if (!(await committed)) throw describeCommitFault(this.#fault?.error)
    this.#open = false
    this.#release(false)
  }

  async rollback(): Promise<void> {
    if (!this.#open) return
    this.#open = false
    // Closing the connection rolls back too.
    if (isUnavailable(this.#fault?.error)) return this.#release(true)
    // Nobody needs to wait for this.
    void this.#submit({ text: 'rollback' }).then((result) =>
      this.#release(!result || isUnavailable(this.#fault?.error)),
    )
  }

  #release(discard: boolean): void {
    this.#stopWatching()
    this.lease.release(discard)
  }

  #begun({ rows }: pg.QueryResult<Session>): void {
    this.session = rows[0]
    if (!this.session?.read_only) return
    // One address may lead to several standbys, and another would know nothing of this transaction.
    this.#stopWatching()
    if (this.plan.acceptsStandby) return
    this.plan.pools.retireAll()
    throw unavailable(READ_ONLY)
  }

  async #ask<Row>(query: pg.QueryConfig): Promise<Row[]> {
    const result = await this.#submit(query)
    this.#requireSound()
    return result?.rows ?? []
  }

  /** Never rejects: answers come in order, so the first fault is kept for whoever waits next. */
  #submit(
    query: pg.QueryConfig,
    inspect?: (result: pg.QueryResult) => void,
  ): Promise<pg.QueryResult | undefined> {
    this.#gatherThisTurn()
    this.#unanswered++
    const answered = this.lease.client
      .query(query)
      .then((result) => {
        inspect?.(result)
        return result
      })
      .catch((error: unknown) => {
        if ((error as pg.DatabaseError).code === READ_ONLY_TRANSACTION) this.plan.pools.retireAll()
        this.#fault ??= { error: describeFault(error) }
        return undefined
      })
      .finally(() => this.#unanswered--)
    this.#lastSent = answered
    // The server starts on these while the next are made ready.
    const { stream } = this.lease.client.connection
    if (stream.writableCorked && stream.writableLength > PACKET_BYTES) stream.uncork()
    return answered
  }

  /** Makes one packet of the statements that are sent before the next wait. */
  #gatherThisTurn(): void {
    const { stream } = this.lease.client.connection
    if (stream.writableCorked) return
    stream.cork()
    process.nextTick(() => stream.uncork())
  }

  #requireSound(): void {
    if (this.#fault) throw this.#fault.error
  }
}

function prepared(sql: string): pg.QueryConfig {
  return toQuery({ sql, parameters: [], reused: true })
}

function toQuery({ sql, parameters, reused }: SqlText): pg.QueryConfig {
  return { name: reused ? statementNames.memo(sql) : undefined, text: sql, values: [...parameters] }
}
