import { sql } from 'kysely'
import { StrandError } from '../errors.ts'
import { wakeDeferred } from '../issues/wake-deferred.ts'
import type { Answer } from '../json/rendered.ts'
import type { Operation } from '../store/operation.ts'
import type { Write } from '../store/write.ts'
import { CallQueue } from './call-queue.ts'
import { type Perform, requireFit, resultOf } from './perform.ts'

/** Well below the silence after which PostgreSQL takes a writer for frozen. */
const KEEP_ALIVE_MS = 1000

/** Lends one write to a program's callback, until that returns or its time is up. */
export class OpenTransaction {
  readonly #calls = new CallQueue()
  readonly #deadline: number
  #ending: 'ended' | 'timed out' | undefined

  constructor(
    private readonly write: Write,
    private readonly timeoutMs: number,
  ) {
    this.#deadline = performance.now() + timeoutMs
  }

  readonly perform: Perform = (operation, makeInput) => {
    if (this.#ending) return Promise.reject(this.#refusal())
    try {
      const input = requireFit(makeInput())
      return this.#calls.add(() => this.#run(operation, input))
    } catch (error) {
      return this.#calls.add(() => Promise.reject(error))
    }
  }

  async around<T>(callback: () => T | PromiseLike<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined
    const timeUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(this.#timeOut()), this.timeoutMs)
    })
    const keepAlive = setInterval(() => this.#sendSignOfLife(), KEEP_ALIVE_MS)
    try {
      return await Promise.race([this.#complete(callback), timeUp])
    } finally {
      clearTimeout(timer)
      clearInterval(keepAlive)
      this.#ending ??= 'ended'
      // A call in progress must not run on into the rollback.
      await this.#calls.drain()
    }
  }

  async #complete<T>(callback: () => T | PromiseLike<T>): Promise<T> {
    const result = await callback()
    await this.#calls.drain()
    if (this.#ending) throw this.#refusal()
    this.#ending = 'ended'
    this.#calls.throwIfUnheeded()
    return result
  }

  async #run<Input, T>(operation: Operation<Input, Answer<T>>, input: Input): Promise<T> {
    // On SQLite a loop of calls never yields to the timer.
    if (!this.#ending && performance.now() > this.#deadline) this.#timeOut()
    if (this.#ending) throw this.#refusal()
    const { write } = this
    write.issues.release()
    if (operation.kind === 'write') {
      return resultOf(operation, await write.attempt(() => operation.run(write, input)))
    }
    if (operation.wakesDeferred) await wakeDeferred(write)
    await write.flush()
    return resultOf(operation, await operation.run(write, input))
  }

  #sendSignOfLife(): void {
    if (!this.#ending) void this.#calls.add(() => this.write.all(sql`select 1`))
  }

  #timeOut(): StrandError {
    this.#ending ??= 'timed out'
    return this.#refusal()
  }

  #refusal(): StrandError {
    if (this.#ending === 'timed out') {
      const advice = 'Do slow work before or after it, or raise timeoutMs'
      return new StrandError(
        'transaction_timeout',
        `The transaction was rolled back after ${this.timeoutMs} ms. ${advice}`,
      )
    }
    return new StrandError(
      'transaction_misuse',
      'This transaction has ended. Use tx only inside its callback',
    )
  }
}
