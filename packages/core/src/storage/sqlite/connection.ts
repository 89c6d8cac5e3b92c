import Database from 'better-sqlite3'
import { LRUCache } from 'lru-cache'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import type { TableName } from '../schema.ts'
import { describeFault } from './faults.ts'

/** Lists travel as JSON, for `json_each`. */
export function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (Array.isArray(value) ? JSON.stringify(value) : value))
}

/** Takes rows as arrays, since the driver builds an object at three times the cost of reading it. */
class Prepared {
  readonly #statement: Database.Statement
  readonly #columns: readonly string[] = []
  readonly #blankRow: Record<string, unknown>

  constructor(statement: Database.Statement) {
    this.#statement = statement
    if (statement.reader)
      this.#columns = statement
        .raw()
        .columns()
        .map(({ name }) => name)
    this.#blankRow = Object.fromEntries(this.#columns.map((name) => [name, null]))
  }

  execute(parameters: readonly unknown[]): unknown[] {
    if (this.#columns.length > 0) {
      return (this.#statement.all(parameters) as unknown[][]).map((values) => this.#toRow(values))
    }
    this.#statement.run(parameters)
    return []
  }

  #toRow(values: readonly unknown[]): object {
    const row = { ...this.#blankRow }
    for (let at = 0; at < values.length; at++) row[this.#columns[at] as string] = values[at]
    return row
  }
}

/** A connection on this thread, which keeps its prepared statements. */
export class Connection {
  readonly #database: Database.Database
  readonly #statements = new LRUCache<string, Prepared>({ max: 500 })

  constructor(path: string, options: Database.Options, pragmas: readonly string[]) {
    this.#database = new Database(path, { ...options, timeout: 0 })
    try {
      for (const pragma of pragmas) this.#database.pragma(pragma)
    } catch (error) {
      this.#database.close()
      throw error
    }
  }

  execute<Row>(sql: string, parameters: readonly unknown[] = []): Row[] {
    try {
      return this.#prepare(sql).execute(bindable(parameters)) as Row[]
    } catch (error) {
      throw describeFault(error)
    }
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

  #prepare(sql: string): Prepared {
    let statement = this.#statements.get(sql)
    if (!statement) {
      statement = new Prepared(this.#database.prepare(sql))
      this.#statements.set(sql, statement)
    }
    return statement
  }

  #insert(table: TableName, rows: readonly object[]): void {
    const columns = Object.keys(rows[0] ?? {})
    const sql = `insert into ${table} ("${columns.join('", "')}") values (${columns.map(() => '?').join(', ')})`
    for (const row of rows as Record<string, unknown>[]) {
      this.execute(
        sql,
        columns.map((column) => row[column]),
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
