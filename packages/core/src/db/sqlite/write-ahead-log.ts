import { realpathSync, statSync, utimesSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Connection } from './connection.ts'
import type { LongWriter } from './long-writer.ts'

const USUAL_BYTES = 32 * 2 ** 20
/** A checkpoint copies each page once, however many commits wrote it. */
export const CHECKPOINT_PRAGMAS: readonly string[] = [
  'wal_autocheckpoint = 2000',
  `journal_size_limit = ${USUAL_BYTES}`,
]
const NO_CHECKPOINT_PRAGMAS = ['wal_autocheckpoint = 0', 'journal_size_limit = -1']

const LOOK_EVERY_MS = 250
/** Writes wait this long at most for the reads that are in the way of emptying the log. */
const READERS_WAIT_MS = 50

type Checkpoint = { busy: number; log: number; checkpointed: number }

/**
 * SQLite folds its log into the file at the end of a commit, on the committing thread. After a long write or a
 * long read there is far more to fold than the event loop can wait for, so the other thread takes over.
 */
export class WriteAheadLog {
  readonly #path: string
  #lookedAt = 0
  #isFolding = false
  #isClosed = false

  constructor(
    database: string,
    private readonly writer: Connection | undefined,
    private readonly longWriter: LongWriter,
  ) {
    this.#path = `${realpathSync(database)}-wal`
  }

  /** Whether a commit, or a long write that is at work, has touched the log within this time. */
  touchedWithin(ms: number): boolean {
    const touchedAt = statSync(this.#path, { throwIfNoEntry: false })?.mtimeMs ?? 0
    return Math.abs(Date.now() - touchedAt) < ms
  }

  /** Shows other processes that the holder of the lock is at work. Returns how to stop. */
  keepTouching(everyMs: number): () => void {
    const timer = setInterval(() => {
      try {
        utimesSync(this.#path, new Date(), new Date())
      } catch {
        // Only its owner may. The pages that the write adds to it still show.
      }
    }, everyMs).unref()
    return () => clearInterval(timer)
  }

  /** For after each commit, at next to no cost. */
  lookNowAndThen(): void {
    if (performance.now() - this.#lookedAt > LOOK_EVERY_MS) void this.foldIfLong()
  }

  /** Resolves after the first try, and never rejects. While readers are in the way, more tries follow. */
  async foldIfLong(): Promise<void> {
    this.#lookedAt = performance.now()
    if (this.#isFolding || !this.#isLong()) return
    this.#setFolding(true)
    await this.#tryToFold()
    void this.#finishFolding()
  }

  close(): void {
    this.#isClosed = true
  }

  async #finishFolding(): Promise<void> {
    while (this.#isLong()) {
      await sleep(LOOK_EVERY_MS, undefined, { ref: false })
      await this.#tryToFold()
    }
    this.#setFolding(false)
  }

  async #tryToFold(): Promise<void> {
    const checkpoint = async (mode: string, timeout?: number): Promise<Checkpoint | undefined> =>
      this.#isClosed || this.longWriter.isInUse
        ? undefined
        : this.longWriter.script<Checkpoint>('', `pragma wal_checkpoint(${mode})`, timeout)
    try {
      // The first holds up no write. The second does, so it is tried only once little is left to do.
      const copied = await checkpoint('passive')
      if (copied?.busy === 0 && copied.log === copied.checkpointed)
        await checkpoint('truncate', READERS_WAIT_MS)
    } catch {
      // As with SQLite's own checkpoints: what was committed is safe in the log, and the next try may work.
    }
  }

  #isLong(): boolean {
    try {
      return !this.#isClosed && statSync(this.#path).size > 1.5 * USUAL_BYTES
    } catch {
      return false
    }
  }

  #setFolding(isFolding: boolean): void {
    this.#isFolding = isFolding
    if (this.#isClosed) return
    for (const pragma of isFolding ? NO_CHECKPOINT_PRAGMAS : CHECKPOINT_PRAGMAS)
      this.writer?.executeScript(`pragma ${pragma}`)
  }
}
