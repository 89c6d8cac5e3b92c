import type { Transaction } from '../db/engine.ts'
import { HeldStream, restOf } from './held-stream.ts'

export function isAsyncIterator(value: unknown): value is AsyncIterableIterator<string> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value
}

/** Reads that keep their snapshot at a consumer's pace. They are capped, so that slow ones starve no other read. */
export class StreamedReads {
  readonly #waiting: (() => void)[] = []
  #open = 0

  constructor(private readonly max: number) {}

  /** Takes the transaction over. Gives nothing if there is no room, unless the answer is small enough to need none. */
  async admit(
    source: AsyncIterableIterator<string>,
    transaction: Transaction,
  ): Promise<AsyncIterableIterator<string> | undefined> {
    if (this.#isFull) return restOf(source).finally(() => transaction.rollback())
    this.#open++
    return new HeldStream(source, () => {
      this.#open--
      this.#wakeNext()
      return transaction.rollback()
    })
  }

  /** Runs `retry` once there is room, in order of arrival. */
  async whenRoom<T>(retry: () => Promise<T>): Promise<T> {
    if (this.#isFull) await new Promise<void>((resolve) => this.#waiting.push(resolve))
    // It may fail, and leave its place to the next.
    return retry().finally(() => this.#wakeNext())
  }

  get #isFull(): boolean {
    return this.#open >= this.max
  }

  #wakeNext(): void {
    if (!this.#isFull) this.#waiting.shift()?.()
  }
}
