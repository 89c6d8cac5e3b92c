import { setImmediate as nextTurn } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { StrandError } from '@strand/common'
import { LRUCache } from 'lru-cache'
import { rowMaker } from './connection.ts'
import { describeFault } from './faults.ts'
import type { MoreCommand, ThreadReply } from './thread-protocol.ts'

const rowMakers = new LRUCache<string, (values: unknown) => object>({
  max: 200,
  memoMethod: (columns) => rowMaker(JSON.parse(columns)),
})

/** A worker with connections of its own. It keeps the process alive only while it owes an answer. */
export class Thread<Command> {
  failure: unknown
  readonly #worker: Worker
  readonly #waiting: { resolve(reply: ThreadReply): void; reject(error: unknown): void }[] = []

  constructor(script: URL, workerData: object) {
    this.#worker = new Worker(script, {
      workerData,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
    this.#worker.on('message', (reply: ThreadReply) => {
      this.#waiting.shift()?.resolve(reply)
      if (this.isIdle) this.#worker.unref()
    })
    this.#worker.on('error', (error) => this.#fail(error))
    this.#worker.on('exit', () =>
      this.#fail(new StrandError('db_unavailable', "SQLite's thread has stopped")),
    )
  }

  get isIdle(): boolean {
    return this.#waiting.length === 0
  }

  async send<Row>(command: Command): Promise<Row[]> {
    const all: Row[] = []
    for (let reply = await this.#post(command); ; ) {
      if ('fault' in reply) throw describeFault(Object.assign(new Error(reply.fault.message), reply.fault))
      const { columns, rows, more } = reply
      const toRow = rowMakers.memo(columns)
      for (const values of rows) all.push(toRow(values) as Row)
      if (!more) return all
      // Node takes one message after another without a turn, if they come quickly enough.
      await nextTurn()
      reply = await this.#post({ kind: 'more', result: more })
    }
  }

  async stop(): Promise<void> {
    await this.#worker.terminate()
  }

  #post(command: Command | MoreCommand): Promise<ThreadReply> {
    if (this.failure) return Promise.reject(this.failure)
    this.#worker.postMessage(command)
    this.#worker.ref()
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }))
  }

  #fail(error: unknown): void {
    this.failure ??= error
    for (const caller of this.#waiting.splice(0)) caller.reject(error)
  }
}
