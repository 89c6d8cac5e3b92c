import { canonicalJson } from '@strand/common'
import { type Json, toJson } from '../../../model/answer.ts'
import { requireActor } from '../../../model/issue/actors.ts'
import { requireStorableText } from '../../../model/text.ts'
import type { RunOptions, Store } from '../../../transactions/store.ts'
import { type ClaimNextResult, claimNextIssue, requireNarrowingFilter } from '../claim-next.ts'
import { actorKey, type ClaimNextInput } from '../claimable.ts'

export interface WaitOptions extends RunOptions {
  waitMs: number
  /** Ends the wait, and calls off a claim that has not had its turn. */
  signal: AbortSignal
}

type Outcome = Json<ClaimNextResult> | undefined

const NO_WORK: string = toJson({})

/** One request for work, from its arrival until it is served or gives up. */
export class Waiter {
  readonly actorKey: string
  /** Equal for waiters that ask for the same work. */
  readonly filterKey: string
  readonly idempotencyKey: string | undefined
  readonly outcome: Promise<Outcome>
  done = false

  #resolve!: (outcome: Outcome) => void
  #reject!: (error: unknown) => void
  #attempt: Promise<void> = Promise.resolve()

  constructor(
    private readonly store: Store,
    readonly input: ClaimNextInput,
    private readonly options: WaitOptions,
  ) {
    // Refused here, because this filter will be run in a snapshot that other waiters share.
    requireStorableText(input)
    requireNarrowingFilter(input)
    const { actor, auto_reclaim: _, ...filter } = input
    this.actorKey = actorKey(requireActor(actor))
    this.filterKey = canonicalJson(filter)
    this.idempotencyKey = options.idempotency?.key
    this.outcome = new Promise((resolve, reject) => {
      this.#resolve = resolve
      this.#reject = reject
    })
  }

  /** Makes an ordinary claim, and goes on waiting if someone else was quicker. It never rejects. */
  tryToClaim(): Promise<void> {
    if (this.done) return this.#attempt
    const { signal } = this.options
    this.#attempt = this.store.run(claimNextIssue, this.input, this.options).then(
      (answer) => {
        if (answer === NO_WORK) return
        this.done = true
        this.#resolve(answer)
      },
      (error: unknown) => {
        this.done = true
        if (signal.aborted && error === signal.reason) this.#resolve(undefined)
        else this.#reject(error)
      },
    )
    return this.#attempt
  }

  /** A claim that is under way still counts, or it would be made and never told of. */
  giveUp(fault?: unknown): void {
    this.done = true
    void this.#attempt.then(() => (fault === undefined ? this.#resolve(undefined) : this.#reject(fault)))
  }
}
