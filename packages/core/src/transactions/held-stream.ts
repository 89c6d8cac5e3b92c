import { StrandError } from '@strand/common'

/** An answer of this many characters, or the rest of one, can wait in memory and needs no snapshot. */
const SMALL_CHARACTERS = 8_000_000
/** How far a consumer may fall behind the slowest pace. */
const GRACE_MS = 60_000
const SLOWEST_CHARACTERS_PER_MS = 100
const MAX_WAIT_IN_ALL_MS = 15 * 60_000

type Chunks = AsyncIterableIterator<string>

/** Ends `source`. Gives what it had left, if that is small. */
export async function restOf(source: Chunks): Promise<Chunks | undefined> {
  const chunks: string[] = []
  let size = 0
  for await (const chunk of source) {
    size += chunk.length
    if (size > SMALL_CHARACTERS) return undefined
    chunks.push(chunk)
  }
  return (async function* (): Chunks {
    yield* chunks
  })()
}

/**
 * Keeps a snapshot while its consumer keeps up. It ties up a connection, and keeps the database from cleaning up.
 * Not a generator: the `finally` of one that never started would not run.
 */
export class HeldStream implements Chunks {
  #isHeld = true
  #creditMs = GRACE_MS
  #waitedMs = 0
  #waitingSince = 0
  #timer: NodeJS.Timeout | undefined
  /** Set once the consumer has been too slow. */
  #rest: Promise<Chunks> | undefined

  constructor(
    private readonly source: Chunks,
    private readonly onEnd: () => Promise<void>,
  ) {
    this.#awaitConsumer()
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  async next(): Promise<IteratorResult<string>> {
    if (this.#rest) return (await this.#rest).next()
    clearTimeout(this.#timer)
    const waitedMs = performance.now() - this.#waitingSince
    this.#waitedMs += waitedMs
    this.#creditMs = Math.min(Math.max(this.#creditMs - waitedMs, 0), GRACE_MS)
    const step = await this.source.next().catch(async (error: unknown) => {
      await this.#end()
      throw error
    })
    if (step.done) await this.#end()
    else this.#awaitConsumer(step.value.length)
    return step
  }

  async return(): Promise<IteratorResult<string>> {
    clearTimeout(this.#timer)
    await this.source.return?.().finally(() => this.#end())
    return { done: true, value: undefined }
  }

  #awaitConsumer(characters = 0): void {
    this.#creditMs += characters / SLOWEST_CHARACTERS_PER_MS
    this.#waitingSince = performance.now()
    const patienceMs = Math.min(this.#creditMs, MAX_WAIT_IN_ALL_MS - this.#waitedMs)
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#letGo(), Math.max(patienceMs, 0)).unref()
  }

  #letGo(): void {
    this.#rest = restOf(this.source)
      .finally(() => this.#end())
      .then((rest) => rest ?? Promise.reject(tooSlow()))
    // The consumer hears of it at its next step, if it ever takes one.
    this.#rest.catch(() => {})
  }

  async #end(): Promise<void> {
    clearTimeout(this.#timer)
    if (!this.#isHeld) return
    this.#isHeld = false
    await this.onEnd()
  }
}

function tooSlow(): StrandError {
  const pace = `${GRACE_MS / 1000} seconds behind ${SLOWEST_CHARACTERS_PER_MS} KB a second`
  return new StrandError(
    'transaction_timeout',
    `This answer was cut off, because it was read too slowly: ${pace}, or for over ${MAX_WAIT_IN_ALL_MS / 60_000} minutes. Store it first, and then work through it`,
  )
}
