import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Transaction } from '../db/engine.ts'
import type { StoreContext } from './context.ts'
import { Group, type WaitingJob, type WriteJob } from './group.ts'

const MAX_GROUP_WRITES = 64

/** The one write path. Writes that arrive together share a transaction, and none is answered before it commits. */
export class Committer {
  readonly #queue: WaitingJob[] = []
  #turn: Promise<unknown> = Promise.resolve()
  #scheduled = false

  constructor(
    private readonly context: StoreContext,
    /** Runs first in a group that follows a write from outside. */
    private readonly repair: WriteJob,
    private readonly onCommit: () => void,
  ) {}

  submit<T>(job: WriteJob<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#queue.push({ job, resolve, reject })
      this.#schedule()
    })
  }

  /** Runs `task` while no group is in progress. */
  betweenGroups<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(() => nextTurn()).then(task)
    this.#turn = result.catch(() => {})
    return result
  }

  async drain(): Promise<void> {
    do await this.#turn
    while (this.#scheduled)
  }

  #schedule(): void {
    if (this.#scheduled || this.#queue.length === 0) return
    this.#scheduled = true
    void this.betweenGroups(async () => {
      await this.#gather()
      await this.#commitGroup(this.#queue[0]?.job.alone)
      this.#scheduled = false
      this.#schedule()
    })
  }

  /** Writes that came in while the last ones were being read would otherwise need a sync of their own. */
  async #gather(): Promise<void> {
    for (let seen = 1; seen < this.#queue.length && this.#queue.length < MAX_GROUP_WRITES; await nextTurn()) {
      seen = this.#queue.length
    }
  }

  async #commitGroup(bulk = false): Promise<void> {
    let jobs: WaitingJob[] | undefined
    let transaction: Transaction | undefined
    try {
      transaction = await this.context.engine.beginWrite(bulk)
      const group = await Group.lock(this.context, transaction)
      if (group.state.needs_rebuild && !bulk) {
        await transaction.rollback()
        return this.#commitGroup(true)
      }
      // Taken only now, so that writes which came during the wait for the lock join in.
      jobs = transaction.refusesSomeText ? this.#queue.splice(0, 1) : this.#takeJobs()
      if (group.state.needs_rebuild) await group.apply(this.repair)
      else if (jobs.length > 1) await group.readAhead(jobs)
      const answers: (() => void)[] = []
      for (const job of jobs) answers.push(await group.settle(job))
      if (await group.commit()) this.onCommit()
      for (const answer of answers) answer()
    } catch (error) {
      await transaction?.rollback().catch(() => {})
      for (const job of jobs ?? this.#queue.splice(0)) job.reject(error)
    }
  }

  #takeJobs(): WaitingJob[] {
    const firstAlone = this.#queue.findIndex(({ job }) => job.alone)
    const size = firstAlone < 0 ? MAX_GROUP_WRITES : Math.max(firstAlone, 1)
    return this.#queue.splice(0, Math.min(size, MAX_GROUP_WRITES))
  }
}
