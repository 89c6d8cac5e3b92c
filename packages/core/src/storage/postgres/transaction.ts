import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type pg from 'pg'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import type { TableName } from '../schema.ts'
import { describeCommitFault, describeFault } from './faults.ts'

/** A sender waits once this many statements are unanswered, which bounds the memory they hold. */
const MAX_UNANSWERED = 32

const statementNames = new LRUCache<string, string>({
  max: 1000,
  memoMethod: (sql) => createHash('sha256').update(sql).digest('base64url'),
})

/** Statements whose rows nobody needs are pipelined, so only a read costs a round trip. */
export class PostgresTransaction implements Transaction {
  #open = true
  #cursors = 0
  #unanswered = 0
  #lastSent: Promise<unknown> = Promise.resolve()
  #fault: { error: unknown } | undefined

  private constructor(
    private readonly client: pg.PoolClient,
    private readonly beforeCommit: string | undefined,
  ) {}

  static async beginRead(pool: pg.Pool, beginSql: string): Promise<Transaction> {
    const transaction = new PostgresTransaction(await connect(pool), undefined)
    void transaction.#submit({ text: beginSql })
    return transaction
  }

  static async beginWrite(pool: pg.Pool, beginSql: string, beforeCommit: string): Promise<Transaction> {
    const transaction = new PostgresTransaction(await connect(pool), beforeCommit)
    try {
      // Were this to fail unnoticed, the statements behind it would each commit on their own.
      await transaction.#ask({ text: beginSql })
    } catch (error) {
      await transaction.rollback()
      throw error
    }
    return transaction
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
    if (!rows[0]) return
    const columns = `"${Object.keys(rows[0]).join('", "')}"`
    await this.send({
      sql: `insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, $1)`,
      parameters: [JSON.stringify(rows)],
      reused: true,
    })
  }

  async commit(): Promise<void> {
    if (this.beforeCommit) void this.#submit({ text: this.beforeCommit })
    // The commit goes alone, once all else is known to have worked, so that only its own outcome is in doubt.
    await this.#lastSent
    this.#requireSound()
    try {
      await this.client.query('commit')
    } catch (error) {
      throw describeCommitFault(error)
    }
    this.#open = false
    this.client.release()
  }

  async rollback(): Promise<void> {
    if (!this.#open) return
    this.#open = false
    // Nobody needs to wait for this. Releasing with an error closes the connection, which rolls back too.
    this.client.query('rollback').then(
      () => this.client.release(),
      (error: Error) => this.client.release(error),
    )
  }

  async #ask<Row>(query: pg.QueryConfig): Promise<Row[]> {
    const result = await this.#submit(query)
    this.#requireSound()
    return result?.rows ?? []
  }

  /** Never rejects: answers come in order, so the first fault is kept for whoever waits next. */
  #submit(query: pg.QueryConfig): Promise<pg.QueryResult | undefined> {
    this.#gatherThisTurn()
    this.#unanswered++
    const answered = this.client
      .query(query)
      .catch((error: unknown) => {
        this.#fault ??= { error: describeFault(error) }
        return undefined
      })
      .finally(() => this.#unanswered--)
    this.#lastSent = answered
    return answered
  }

  /** Makes one packet of the statements that are sent before the next wait. */
  #gatherThisTurn(): void {
    const { stream } = this.client.connection
    if (stream.writableCorked) return
    stream.cork()
    process.nextTick(() => stream.uncork())
  }

  #requireSound(): void {
    if (this.#fault) throw this.#fault.error
  }
}

function connect(pool: pg.Pool): Promise<pg.PoolClient> {
  return pool.connect().catch((error: unknown) => Promise.reject(describeFault(error)))
}

function toQuery({ sql, parameters, reused }: SqlText): pg.QueryConfig {
  return { name: reused ? statementNames.memo(sql) : undefined, text: sql, values: [...parameters] }
}
