import { StrandError } from '@strand/common'
import { db, oneOf, statement } from '../../../db/query.ts'
import { groupRows } from '../../../model/group-rows.ts'
import type { Instant } from '../../../model/time.ts'
import type { Reader } from '../../../transactions/reader.ts'
import type { HeldLock } from '../locks.ts'
import { type Candidate, candidatesAfter, maySuit, readyFor } from './candidates.ts'
import type { Waiter } from './waiter.ts'

/** What has happened since the last round. */
export interface News {
  /** Anything may have changed. */
  everything: boolean
  /** The ids of the issues that changed. */
  readonly changed: Set<string>
  /** Waiters whose work may have been there all along. */
  readonly unchecked: Set<Waiter>
}

/** As many as one group commit takes. */
const MAX_CALLED = 64

const selectAnswered = statement((args: { keys: string[] }) =>
  db.selectFrom('idempotency').select('key').where(oneOf('key', args.keys)),
)

/** Decides, in one snapshot and without the write lock, which waiters should try a claim. */
export class Round {
  readonly #byFilter: Map<string, Waiter[]>
  readonly #ready = new Map<string, Candidate[]>()
  readonly #readyAmongFree = new Map<string, Candidate[]>()
  readonly #free = new Map<string, Candidate>()
  readonly #called = new Set<Waiter>()

  /** `waiters` are in order of arrival. */
  constructor(
    private readonly reader: Reader,
    private readonly waiters: readonly Waiter[],
    private readonly locks: readonly HeldLock[],
  ) {
    this.#byFilter = groupRows(waiters, 'filterKey')
  }

  /** Whom to call, oldest first, and what to look at again once they have tried. `since` is the last round's time. */
  async play(news: News, since: Instant): Promise<{ called: Waiter[]; leftOver: News }> {
    const changes = { ids: [...news.changed], since }
    const changed = news.everything ? undefined : await candidatesAfter(this.reader, changes)
    for (const issue of changed ?? []) this.#free.set(issue.id, issue)
    const unchecked = changed ? this.waiters.filter((waiter) => news.unchecked.has(waiter)) : this.waiters
    await this.#check(unchecked)
    await this.#callRepeats(unchecked)
    await this.#shareOut()

    const hasWork = ({ filterKey }: Waiter): boolean => Boolean(this.#ready.get(filterKey)?.length)
    return {
      called: this.waiters.filter((waiter) => this.#called.has(waiter)),
      leftOver: {
        everything: false,
        changed: new Set(changed?.map(({ id }) => id)),
        unchecked: new Set(unchecked.filter(hasWork)),
      },
    }
  }

  /** What a newcomer's filter finds is offered to those before it first. */
  async #check(unchecked: readonly Waiter[]): Promise<void> {
    for (const waiter of unchecked) {
      try {
        for (const issue of await this.#readyFor(waiter)) this.#free.set(issue.id, issue)
      } catch (error) {
        if (!(error instanceof StrandError && error.code === 'invalid_argument')) throw error
        // Its own claim will refuse the filter, and nobody else need hear of it.
        this.#called.add(waiter)
      }
    }
  }

  /** The retry of a claim that was made gets that answer again, whether or not there is work. */
  async #callRepeats(unchecked: readonly Waiter[]): Promise<void> {
    const keys = unchecked.flatMap(({ idempotencyKey }) => idempotencyKey ?? [])
    if (keys.length === 0) return
    const answered = new Set<unknown>((await this.reader.all(selectAnswered({ keys }))).map(({ key }) => key))
    for (const waiter of unchecked) if (answered.has(waiter.idempotencyKey)) this.#called.add(waiter)
  }

  async #shareOut(): Promise<void> {
    for (const waiter of this.waiters) {
      if (this.#free.size === 0 || this.#called.size >= MAX_CALLED) return
      if (this.#called.has(waiter) || !this.#mayFindWork(waiter)) continue
      const ready = await this.#freeFor(waiter)
      const issue = ready.find((each) => this.#free.has(each.id) && maySuit(each, waiter))
      if (!issue) continue
      this.#free.delete(issue.id)
      this.#called.add(waiter)
    }
  }

  #mayFindWork(waiter: Waiter): boolean {
    for (const issue of this.#free.values()) if (maySuit(issue, waiter)) return true
    return false
  }

  /** Looks only at what is on offer, since a filter that matches little would walk all ready work. */
  async #freeFor({ filterKey }: Waiter): Promise<Candidate[]> {
    const known = this.#ready.get(filterKey) ?? this.#readyAmongFree.get(filterKey)
    if (known) return known
    const alike = this.#byFilter.get(filterKey) as Waiter[]
    const offered = [...this.#free.values()].filter((issue) => alike.some((waiter) => maySuit(issue, waiter)))
    const ids = offered.map(({ id }) => id)
    const ready = await readyFor(this.reader, alike, this.locks, MAX_CALLED, ids)
    this.#readyAmongFree.set(filterKey, ready)
    return ready
  }

  async #readyFor({ filterKey }: Waiter): Promise<Candidate[]> {
    const alike = this.#byFilter.get(filterKey) as Waiter[]
    const ready = this.#ready.get(filterKey) ?? (await readyFor(this.reader, alike, this.locks, MAX_CALLED))
    this.#ready.set(filterKey, ready)
    return ready
  }
}
