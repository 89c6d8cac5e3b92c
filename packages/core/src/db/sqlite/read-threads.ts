import { Worker } from 'node:worker_threads'
import { StrandError } from '@strand/common'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import { bindable } from './connection.ts'
import { describeFault } from './faults.ts'
import type { ThreadCommand, ThreadReply } from './thread-protocol.ts'

const MAX_THREADS = 2

function refuseWrite(): Promise<never> {
  return Promise.reject(new StrandError('read_only', 'A snapshot cannot be written to'))
}

class ReadThread {
  snapshots = 0
  failure: unknown
  readonly #worker: Worker
  readonly #waiting: { resolve(rows: unknown[]): void; reject(error: unknown): void }[] = []

  constructor(path: string) {
    this.#worker = new Worker(new URL('./read-thread.mjs', import.meta.url), {
      workerData: { path },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
    this.#worker.on('message', (reply: ThreadReply) => this.#settle(reply))
    this.#worker.on('error', (error) => this.#fail(error))
    this.#worker.on('exit', () => this.#fail(new StrandError('db_unavailable', 'The reader has stopped')))
  }

  send<Row>(command: ThreadCommand): Promise<Row[]> {
    if (this.failure) return Promise.reject(this.failure)
    this.#worker.ref()
    this.#worker.postMessage(command)
    return new Promise<unknown[]>((resolve, reject) => this.#waiting.push({ resolve, reject })) as Promise<
      Row[]
    >
  }

  async stop(): Promise<void> {
    await this.#worker.terminate()
  }

  #settle(reply: ThreadReply): void {
    const caller = this.#waiting.shift()
    if (this.#waiting.length === 0) this.#worker.unref()
    if ('rows' in reply) caller?.resolve(reply.rows)
    else caller?.reject(describeFault(Object.assign(new Error(reply.fault.message), reply.fault)))
  }

  #fail(error: unknown): void {
    this.failure ??= error
    for (const caller of this.#waiting.splice(0)) caller.reject(error)
  }
}

/** Runs the reads that may scan on worker threads, started when first needed. */
export class ReadThreads {
  #threads: ReadThread[] = []
  #lastId = 0

  constructor(private readonly path: string) {}

  begin(): Transaction {
    const thread = this.#leastBusy()
    const snapshot = ++this.#lastId
    let open = true
    thread.snapshots++
    const end = async (): Promise<void> => {
      if (!open) return
      open = false
      thread.snapshots--
      // A thread that has failed holds no snapshot to end.
      await thread.send({ kind: 'end', snapshot }).catch(() => {})
    }
    return {
      run: ({ sql, parameters }) =>
        thread.send({ kind: 'run', snapshot, sql, parameters: bindable(parameters) }),
      stream: (statement) => this.#stream(thread, snapshot, statement),
      send: refuseWrite,
      insert: refuseWrite,
      update: refuseWrite,
      commit: end,
      rollback: end,
    }
  }

  /** Writes the file afresh and empties its log, and says whether readers let it. It waits for them, so it has its own thread. */
  async rewriteFile(timeout: number): Promise<boolean> {
    const thread = new ReadThread(this.path)
    try {
      return (await thread.send<{ busy: number }>({ kind: 'rewrite', timeout }))[0]?.busy === 0
    } finally {
      await thread.stop()
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.splice(0).map((thread) => thread.stop()))
  }

  #leastBusy(): ReadThread {
    this.#threads = this.#threads
      .filter((thread) => !thread.failure)
      .sort((a, b) => a.snapshots - b.snapshots)
    const [quietest] = this.#threads
    if (quietest && (quietest.snapshots === 0 || this.#threads.length >= MAX_THREADS)) return quietest
    const thread = new ReadThread(this.path)
    this.#threads.push(thread)
    return thread
  }

  async *#stream<Row>(thread: ReadThread, snapshot: number, statement: SqlText): AsyncIterable<Row[]> {
    const command: ThreadCommand = {
      kind: 'fetch',
      snapshot,
      cursor: ++this.#lastId,
      rows: STREAM_BATCH_ROWS,
      sql: statement.sql,
      parameters: bindable(statement.parameters),
    }
    for (;;) {
      const rows = await thread.send<Row>(command)
      if (rows.length > 0) yield rows
      if (rows.length < STREAM_BATCH_ROWS) return
    }
  }
}
