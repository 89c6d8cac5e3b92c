import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type pg from 'pg'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import type { TableName } from '../schema.ts'
import { describeCommitFault, describeFault } from './faults.ts'

const statementNames = new LRUCache<string, string>({
  max: 1000,
  memoMethod: (sql) => createHash('sha256').update(sql).digest('base64url'),
})

export class PostgresTransaction implements Transaction {
  #open = true
  #cursors = 0

  private constructor(
    private readonly client: pg.PoolClient,
    private readonly commitSql: string,
  ) {}

  static async begin(pool: pg.Pool, beginSql: string, commitSql: string): Promise<Transaction> {
    const client = await pool.connect().catch((error: unknown) => Promise.reject(describeFault(error)))
    const transaction = new PostgresTransaction(client, commitSql)
    try {
      await client.query(beginSql)
    } catch (error) {
      await transaction.rollback()
      throw describeFault(error)
    }
    return transaction
  }

  run<Row>({ sql, parameters }: SqlText): Promise<Row[]> {
    return this.#query({ name: statementNames.memo(sql), text: sql, values: [...parameters] })
  }

  async *stream<Row>({ sql, parameters }: SqlText): AsyncIterable<Row[]> {
    const cursor = `rows_${++this.#cursors}`
    await this.#query({ text: `declare ${cursor} no scroll cursor for ${sql}`, values: [...parameters] })
    for (;;) {
      const rows = await this.#query<Row>({ text: `fetch ${STREAM_BATCH_ROWS} from ${cursor}` })
      if (rows.length > 0) yield rows
      if (rows.length < STREAM_BATCH_ROWS) return
    }
  }

  async insert(table: TableName, rows: readonly object[]): Promise<void> {
    if (!rows[0]) return
    const columns = `"${Object.keys(rows[0]).join('", "')}"`
    await this.run({
      sql: `insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, $1)`,
      parameters: [JSON.stringify(rows)],
    })
  }

  async commit(): Promise<void> {
    try {
      await this.client.query(this.commitSql)
    } catch (error) {
      throw describeCommitFault(error)
    }
    this.#open = false
    this.client.release()
  }

  async rollback(): Promise<void> {
    if (!this.#open) return
    this.#open = false
    // Releasing with an error closes the connection, which rolls back too.
    await this.client.query('rollback').then(
      () => this.client.release(),
      (error: Error) => this.client.release(error),
    )
  }

  async #query<Row>(query: pg.QueryConfig): Promise<Row[]> {
    try {
      return (await this.client.query(query)).rows
    } catch (error) {
      throw describeFault(error)
    }
  }
}
