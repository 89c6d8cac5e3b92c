import { setImmediate as nextTurn } from 'node:timers/promises'
import { BATCH_ROWS } from '../db/batches.ts'

/** A write that handles more rows than this is not short. A batch of pruning stays within it. */
const MAX_SHORT_ROWS = 1500
/** An ordinary write ends before this, and so never reads the clock or gives way. */
const UNPACED_STEPS = 50
const SLICE_MS = 4

/** A write that shares its transaction has turned out long. It is undone, and begins again alone. */
export class Outgrown extends Error {}

/** Keeps one write from holding up the process: it gives other requests their turns, and notices a long write. */
export class Workload {
  #rows = 0
  #steps = 0
  #rested = { steps: 0, at: 0 }

  constructor(private readonly isAlone: boolean) {}

  /** Call before statements that may each touch this many rows. */
  expect(rows: number): void {
    this.#rows += rows
    if (this.#rows > MAX_SHORT_ROWS && !this.isAlone) throw new Outgrown()
  }

  /** Call before a scan, or work of a size that nothing tells beforehand. */
  expectLong(): void {
    this.expect(Number.POSITIVE_INFINITY)
  }

  get mustBeShort(): boolean {
    return !this.isAlone
  }

  /** Await it between steps. Every statement does, so only a loop without any need call it. */
  pace(steps = 1): Promise<void> | undefined {
    this.#steps += steps
    if (this.#steps < UNPACED_STEPS) return undefined
    const { steps: before, at } = this.#rested
    return this.#steps - before >= BATCH_ROWS || performance.now() - at >= SLICE_MS ? this.#rest() : undefined
  }

  async #rest(): Promise<void> {
    await nextTurn()
    this.#rested = { steps: this.#steps, at: performance.now() }
  }
}
