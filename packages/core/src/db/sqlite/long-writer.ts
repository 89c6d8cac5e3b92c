import type { SqlText, Transaction } from '../engine.ts'
import { bindable } from './connection.ts'
import { insertsOf, type RowStatement, updatesOf } from './row-statements.ts'
import { Thread } from './thread.ts'
import type { Statement, WriteCommand } from './thread-protocol.ts'

/** Statements without rows are sent in parcels, and the sender runs at most one parcel ahead. */
const VALUES_PER_PARCEL = 2000
const IDLE_MS = 60_000

/** A second writing connection, on a thread, for what would hold the event loop: long writes and upkeep of the file. */
export class LongWriter {
  #thread: Thread<WriteCommand> | undefined
  #idleTimer: NodeJS.Timeout | undefined
  #users = 0

  constructor(
    private readonly path: string,
    private readonly pragmas: readonly string[],
  ) {}

  async begin(): Promise<Transaction> {
    const thread = this.#take()
    const parcels = new Parcels(thread)
    let open = true
    const end = (): void => {
      open = false
      this.#release()
    }
    const rollback = async (): Promise<void> => {
      if (!open) return
      end()
      // A thread that has failed holds no transaction.
      await thread.send({ kind: 'rollback' }).catch(() => {})
    }
    await parcels.run({ sql: 'begin immediate', parameters: [] }).catch(async (error: unknown) => {
      await rollback()
      throw error
    })
    return {
      run: (statement) => parcels.run(statement),
      send: (statement) => parcels.add(statement),
      async *stream<Row>(statement: SqlText) {
        yield await parcels.run<Row>(statement)
      },
      insert: (table, rows) => parcels.addRows(insertsOf(table, rows)),
      update: (table, columns, rows) => parcels.addRows(updatesOf(table, columns, rows)),
      async commit() {
        await parcels.run({ sql: 'commit', parameters: [] })
        end()
      },
      rollback,
    }
  }

  /** Runs `sql` to its end and then `select`, outside a transaction. */
  async script<Row>(sql: string, select: string, timeout = 0): Promise<Row | undefined> {
    const thread = this.#take()
    const answer = thread.send<Row>({ kind: 'script', sql, select, timeout })
    return (await answer.finally(() => this.#release()))[0]
  }

  /** Whether a transaction or a script is under way. */
  get isInUse(): boolean {
    return this.#users > 0
  }

  async close(): Promise<void> {
    clearTimeout(this.#idleTimer)
    const thread = this.#thread
    this.#thread = undefined
    await thread?.stop()
  }

  #take(): Thread<WriteCommand> {
    clearTimeout(this.#idleTimer)
    this.#users++
    if (!this.#thread || this.#thread.failure) {
      const { path, pragmas } = this
      this.#thread = new Thread(new URL('./write-thread.mjs', import.meta.url), { path, pragmas })
    }
    return this.#thread
  }

  #release(): void {
    if (--this.#users === 0) this.#idleTimer = setTimeout(() => this.close(), IDLE_MS).unref()
  }
}

class Parcels {
  #statements: Statement[] = []
  #values = 0
  #lastSent: Promise<unknown> | undefined

  constructor(private readonly thread: Thread<WriteCommand>) {}

  async add(statement: SqlText): Promise<void> {
    this.#pack(statement)
    if (this.#values < VALUES_PER_PARCEL) return
    const previous = this.#lastSent
    // The thread repeats a fault to all that follows, so the next `run` meets it.
    this.#lastSent = this.#post().catch(() => {})
    await previous
  }

  async addRows(statements: readonly RowStatement[]): Promise<void> {
    for (const { sql, values } of statements) await this.add({ sql: sql(), parameters: values })
  }

  run<Row>(statement: SqlText): Promise<Row[]> {
    this.#pack(statement)
    return this.#post()
  }

  #pack({ sql, parameters }: SqlText): void {
    this.#statements.push({ sql, parameters: bindable(parameters) })
    this.#values += parameters.length + 1
  }

  #post<Row>(): Promise<Row[]> {
    this.#values = 0
    return this.thread.send({ kind: 'run', statements: this.#statements.splice(0) })
  }
}
