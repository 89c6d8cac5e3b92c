import { setImmediate as nextTurn } from 'node:timers/promises'
import { StrandError } from '@strand/common'
import type { WriteKind, WriteTransaction } from '../db/engine.ts'
import type { StoreContext } from './context.ts'
import { whileMoreArrive } from './gather.ts'
import { Group, type WaitingJob, type WriteJob } from './group.ts'
import { RecentIssues } from './recent-issues.ts'

const MAX_GROUP_WRITES = 64
/** Behind another process's long write. */
const MAX_LOCK_WAIT_MS = 600_000

/** The one write path. Writes that arrive together share a transaction, and none is answered before it commits. */
export class Committer {
  readonly #queue: WaitingJob[] = []
  readonly #recent = new RecentIssues()
  #turn: Promise<unknown> = Promise.resolve()
  #scheduled = false
  /** When writes last ceased to be held up by a long one. Infinite while they are. */
  #heldUpUntil = Number.NEGATIVE_INFINITY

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

  get msSinceLongWrite(): number {
    return Math.max(performance.now() - this.#heldUpUntil, 0)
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
      await whileMoreArrive(() => this.#queue.length, MAX_GROUP_WRITES)
      await this.#commitGroup(kindOf(this.#queue[0]?.job))
      if (this.#heldUpUntil === Number.POSITIVE_INFINITY) this.#heldUpUntil = performance.now()
      this.#scheduled = false
      this.#schedule()
    })
  }

  async #commitGroup(kind: WriteKind, since = performance.now()): Promise<void> {
    let jobs: WaitingJob[] | undefined
    let transaction: WriteTransaction | undefined
    try {
      transaction = await this.context.engine.beginWrite(kind)
      const group = new Group(this.context, transaction, this.#recent)
      if (group.state.needs_rebuild && kind !== 'long') {
        await transaction.rollback()
        return this.#commitGroup('long')
      }
      if (kind === 'long') this.#heldUpUntil = Number.POSITIVE_INFINITY
      // Taken only now, so that writes which came during the wait for the lock join in.
      jobs = transaction.refusesSomeText ? this.#queue.splice(0, 1) : this.#takeJobs()
      if (group.state.needs_rebuild) await group.apply(this.repair)
      else if (jobs.length > 1) await group.readAhead(jobs)
      const answers: (() => void)[] = []
      for (const job of jobs) {
        const answer = await group.settle(job)
        if (answer) answers.push(answer)
        else this.#startOverAlone(jobs.splice(answers.length))
      }
      if (await group.commit()) this.onCommit()
      for (const answer of answers) answer()
    } catch (error) {
      await transaction?.rollback().catch(() => {})
      if (!jobs && (await this.#isWorthWaiting(error, since))) {
        this.#heldUpUntil = Number.POSITIVE_INFINITY
        return this.#commitGroup(kind, since)
      }
      for (const job of jobs ?? this.#queue.splice(0)) job.reject(error)
    }
  }

  /** The first has turned out long. Those behind it keep their order. */
  #startOverAlone(jobs: WaitingJob[]): void {
    const [first] = jobs
    if (first) first.job = { ...first.job, alone: true }
    this.#queue.unshift(...jobs)
  }

  async #isWorthWaiting(error: unknown, since: number): Promise<boolean> {
    const isBusy = error instanceof StrandError && error.code === 'busy'
    if (!isBusy || performance.now() - since > MAX_LOCK_WAIT_MS) return false
    if (this.#queue.every(({ job }) => job.signal?.aborted)) return false
    return this.context.engine.isLockHolderAtWork().catch(() => false)
  }

  #takeJobs(): WaitingJob[] {
    const firstAlone = this.#queue.findIndex(({ job }) => job.alone)
    const size = firstAlone < 0 ? MAX_GROUP_WRITES : Math.max(firstAlone, 1)
    return this.#queue.splice(0, Math.min(size, MAX_GROUP_WRITES))
  }
}

function kindOf(job: WriteJob | undefined): WriteKind {
  return job?.lent ? 'open' : job?.alone ? 'long' : 'short'
}
