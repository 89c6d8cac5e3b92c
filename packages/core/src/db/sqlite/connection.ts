import { StrandError } from '@strand/common'
import type Database from 'better-sqlite3'
import { LRUCache } from 'lru-cache'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import { openDatabase } from './driver.mjs'
import { describeFault } from './faults.ts'
import { insertsOf, type RowStatement, updatesOf } from './row-statements.ts'

/** Lists travel as JSON, for `json_each`. */
export function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (Array.isArray(value) ? JSON.stringify(value) : value))
}

/** Compiled to an object literal, since filling a row name by name takes longer than selecting it. */
export function rowMaker(columns: readonly { name: string }[]): (values: unknown) => object {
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
      insert: async (table, rows) => this.#writeRows(insertsOf(table, rows)),
      update: async (table, columns, rows) => this.#writeRows(updatesOf(table, columns, rows)),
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

  #writeRows(statements: readonly RowStatement[]): void {
    for (const { key, values, sql } of statements) this.#run(key, values, sql)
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
