import { StrandError } from '@strand/common'
import type Database from 'better-sqlite3'
import { LRUCache } from 'lru-cache'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import type { TableName } from '../schema.ts'
import { openDatabase } from './driver.mjs'
import { describeFault } from './faults.ts'

/** A statement has a fixed cost, and each size is one more to keep prepared. */
const ROWS_PER_STATEMENT = [32, 16, 4, 1]

/** The statement that writes rows, given the placeholders for all their values. */
type RowsStatement = (values: string, count: number) => string

/** Lists travel as JSON, for `json_each`. */
export function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (Array.isArray(value) ? JSON.stringify(value) : value))
}

/** Compiled to an object literal, since filling a row name by name takes longer than selecting it. */
function rowMaker(columns: readonly Database.ColumnDefinition[]): (values: unknown) => object {
  const members = columns.map(({ name }, at) => `${JSON.stringify(name)}: values[${at}]`)
  return new Function('values', `return { ${members.join(', ')} }`) as (values: unknown) => object
}

/** Takes rows as arrays, since the driver builds an object at three times the cost of reading it. */
class Prepared {
  readonly #statement: Database.Statement
  readonly #reads: boolean
  #toRow: ((values: unknown) => object) | undefined

  constructor(statement: Database.Statement) {
    this.#statement = statement
    this.#reads = statement.reader
    if (this.#reads) statement.raw()
  }

  execute(parameters: readonly unknown[]): unknown[] {
    if (!this.#reads) {
      this.#statement.run(...parameters)
      return []
    }
    const rows = this.#statement.all(...parameters)
    // Only by running it does SQLite notice that another process has migrated the schema.
    this.#toRow ??= rowMaker(this.#statement.columns())
    return rows.map(this.#toRow)
  }
}

/** A connection on this thread, which keeps its prepared statements. */
export class Connection {
  readonly #database: Database.Database
  readonly #statements = new LRUCache<string, Prepared>({ max: 500 })

  constructor(path: string, options: Database.Options, pragmas: readonly string[]) {
    this.#database = openDatabase(path, { ...options, timeout: 0 })
    try {
      for (const pragma of pragmas) this.#database.pragma(pragma)
    } catch (error) {
      this.#database.close()
      throw error
    }
  }

  execute<Row>(sql: string, parameters: readonly unknown[] = []): Row[] {
    return this.#run(sql, bindable(parameters), () => sql) as Row[]
  }

  /** Runs a statement to its end, where `execute` would take one step of it. */
  executeScript(sql: string): void {
    this.#database.exec(sql)
  }

  begin(mode: 'deferred' | 'immediate', onEnd?: () => void): Transaction {
    this.execute(`begin ${mode}`)
    let open = true
    const end = (): void => {
      open = false
      onEnd?.()
    }
    return {
      run: async <Row>({ sql, parameters }: SqlText) => this.execute<Row>(sql, parameters),
      send: async ({ sql, parameters }) => void this.execute(sql, parameters),
      stream: (statement) => this.#stream(statement),
      insert: async (table, rows) => this.#insert(table, rows),
      update: async (table, columns, rows) => this.#update(table, columns, rows),
      commit: async () => {
        this.execute('commit')
        end()
      },
      rollback: async () => {
        if (!open) return
        // After some faults SQLite has rolled back already.
        if (this.#database.inTransaction) this.execute('rollback')
        end()
      },
    }
  }

  close(): void {
    this.#database.close()
  }

  #run(key: string, parameters: unknown[], sql: () => string): unknown[] {
    if (!this.#database.open) throw new StrandError('db_unavailable', 'The connection to SQLite was closed')
    try {
      let statement = this.#statements.get(key)
      if (!statement) {
        statement = new Prepared(this.#database.prepare(sql()))
        this.#statements.set(key, statement)
      }
      return statement.execute(parameters)
    } catch (error) {
      throw describeFault(error)
    }
  }

  // A fault ends the transaction anyway, and `or fail` spares SQLite a journal for undoing the statement alone.
  #insert(table: TableName, rows: readonly object[]): void {
    const columns = Object.keys(rows[0] ?? {})
    this.#writeRows(
      `insert ${table} ${columns}`,
      columns,
      rows,
      (values) => `insert or fail into ${table} ("${columns.join('", "')}") values ${values}`,
    )
  }

  #update(table: TableName, columns: readonly string[], rows: readonly object[]): void {
    const setTo = (value: (at: number) => string): string =>
      `update or fail ${table} set ${columns.map((column, at) => `"${column}" = ${value(at)}`)}`
    this.#writeRows(`update ${table} ${columns}`, [...columns, 'id'], rows, (values, count) =>
      count === 1
        ? `${setTo(() => '?')} where id = ?`
        : `${setTo((at) => `column${at + 1}`)} from (values ${values}) where id = column${columns.length + 1}`,
    )
  }

  #writeRows(key: string, columns: readonly string[], rows: readonly object[], sql: RowsStatement): void {
    for (let start = 0; start < rows.length; ) {
      const count = ROWS_PER_STATEMENT.find((size) => start + size <= rows.length) as number
      const values: unknown[] = []
      for (const end = start + count; start < end; start++) {
        const row = rows[start] as Record<string, unknown>
        for (const column of columns) values.push(row[column])
      }
      this.#run(count + key, values, () =>
        sql(
          Array(count)
            .fill(`(${columns.map(() => '?')})`)
            .join(),
          count,
        ),
      )
    }
  }

  async *#stream<Row>({ sql, parameters }: SqlText): AsyncIterable<Row[]> {
    let batch: Row[] = []
    // Not the cached statement: it would be busy for everyone until the consumer is done.
    for (const row of this.#database.prepare(sql).iterate(bindable(parameters))) {
      if (batch.push(row as Row) < STREAM_BATCH_ROWS) continue
      yield batch
      batch = []
    }
    if (batch.length > 0) yield batch
  }
}
