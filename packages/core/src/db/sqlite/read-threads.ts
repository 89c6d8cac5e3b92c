import { StrandError } from '@strand/common'
import { type SqlText, STREAM_BATCH_ROWS, type Transaction } from '../engine.ts'
import { bindable } from './connection.ts'
import { Thread } from './thread.ts'
import type { ReadCommand } from './thread-protocol.ts'

const MAX_THREADS = 2

function refuseWrite(): Promise<never> {
  return Promise.reject(new StrandError('read_only', 'A snapshot cannot be written to'))
}

class ReadThread extends Thread<ReadCommand> {
  snapshots = 0

  constructor(path: string) {
    super(new URL('./read-thread.mjs', import.meta.url), { path })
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
    const command: ReadCommand = {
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
