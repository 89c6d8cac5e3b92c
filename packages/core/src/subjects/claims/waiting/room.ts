import { StrandError } from '@strand/common'
import { db, statement } from '../../../db/query.ts'
import { watchTags } from '../../../logs/feed/watch.ts'
import type { Json } from '../../../model/answer.ts'
import { currentInstant, type Instant, millisecondsOf } from '../../../model/time.ts'
import type { Reader } from '../../../transactions/reader.ts'
import type { Store } from '../../../transactions/store.ts'
import type { ClaimNextResult } from '../claim-next.ts'
import type { ClaimNextInput } from '../claimable.ts'
import { heldLocks } from '../locks.ts'
import { MAX_CHANGED } from './candidates.ts'
import { type News, Round } from './round.ts'
import { Waiter, type WaitOptions } from './waiter.ts'

/** `setTimeout` overflows after 24 days, and the clock may be set meanwhile. */
const LONGEST_SLEEP_MS = 10_000
const ISSUE_TAG = 'issue:'

const selectNextDeferral = statement((args: { now: Instant }) =>
  db
    .selectFrom('issues')
    .select('defer_until')
    .where('defer_until', '>', args.now)
    .orderBy('defer_until')
    .limit(1),
)

const rooms = new WeakMap<Store, WaitingRoom>()

/** Claims as soon as there is work, first come first served. Resolves to nothing if the wait ends first. */
export async function waitToClaim(
  store: Store,
  input: ClaimNextInput,
  options: WaitOptions,
): Promise<Json<ClaimNextResult> | undefined> {
  const { signal, waitMs } = options
  if (signal.aborted) return undefined
  const room = rooms.get(store) ?? new WaitingRoom(store)
  rooms.set(store, room)

  const waiter = new Waiter(store, input, options)
  const giveUp = (): void => waiter.giveUp()
  const timer = setTimeout(giveUp, waitMs)
  signal.addEventListener('abort', giveUp)
  void room.enter(waiter)
  try {
    return await waiter.outcome
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', giveUp)
    room.leave(waiter)
  }
}

export function countWaitingClaims(store: Store): number {
  return rooms.get(store)?.size ?? 0
}

/**
 * The waiters of one store. While there are any, it follows the change feed and plays a round after each change.
 *
 *   A waiter:  arrived ── no work, or others ahead ──> seated ── called, and won; or gave up ──> done
 *                 └── first claim won ──> done
 *   The room:  resting ── one is seated ──> following ── news, or a deferral due ──> playing a round
 *                 ^── the last one leaves ────┘   ^──────────── no round is due ──────────┘
 */
class WaitingRoom {
  /** In order of arrival. */
  readonly #arrived = new Set<Waiter>()
  /** All but those whose first claim is still under way. */
  readonly #seated = new Set<Waiter>()
  #news = noNews()
  #heldLocks = new Set<string>()
  #playedAt = currentInstant()
  #alarm: NodeJS.Timeout | undefined
  #following: AbortController | undefined
  #roundIsDue = false
  #playing = false

  constructor(private readonly store: Store) {}

  get size(): number {
    return this.#seated.size
  }

  async enter(waiter: Waiter): Promise<void> {
    this.#arrived.add(waiter)
    // With nobody to overtake, it costs no more than a claim that does not wait.
    if (this.#seated.size === 0) await waiter.tryToClaim()
    if (waiter.done) return
    this.#seated.add(waiter)
    this.#news.unchecked.add(waiter)
    if (this.#following) return this.#askForRound()
    this.#following = new AbortController()
    void this.#follow(this.#following.signal)
  }

  leave(waiter: Waiter): void {
    this.#arrived.delete(waiter)
    this.#seated.delete(waiter)
    if (this.#seated.size === 0) this.#rest()
  }

  async #follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const tail = await watchTags(this.store)
        this.#hear(['*'])
        for await (const entries of tail(signal)) for (const { tags } of entries) this.#hear(tags)
      } catch (error) {
        // After a restore or a pruning the feed is simply taken up again at its head.
        const lostPlace = error instanceof StrandError && error.code.startsWith('cursor_')
        if (!lostPlace && !signal.aborted) this.#dismissAll(error)
      }
    }
  }

  #hear(tags: readonly string[]): void {
    if (!tags.includes('view:ready') && !tags.includes('*')) return
    const news = this.#news
    news.everything ||=
      tags.includes('*') || tags.includes('table:settings') || news.changed.size > MAX_CHANGED
    if (!news.everything) {
      for (const tag of tags) if (tag.startsWith(ISSUE_TAG)) news.changed.add(tag.slice(ISSUE_TAG.length))
    }
    this.#askForRound()
  }

  #askForRound(): void {
    this.#roundIsDue = true
    if (this.#playing) return
    this.#playing = true
    // Later in this turn of the event loop, so that all that it brings shares a round.
    setImmediate(async () => {
      while (this.#roundIsDue && this.#seated.size > 0) {
        this.#roundIsDue = false
        await this.#playRound().catch((error: unknown) => this.#dismissAll(error))
      }
      this.#playing = false
    })
  }

  async #playRound(): Promise<void> {
    // Taken before the snapshot, which then shows all of it.
    const news = this.#news
    this.#news = noNews()
    const since = this.#playedAt
    const waiters = [...this.#arrived].filter((waiter) => this.#seated.has(waiter) && !waiter.done)
    const { called, leftOver } = await this.store.read(
      async (reader) => {
        this.#playedAt = reader.now
        await this.#setAlarm(reader)
        const locks = await heldLocks(reader)
        const held = new Set(locks.map(({ label }) => label))
        // The issues that waited for a lock have not changed themselves.
        if ([...this.#heldLocks].some((label) => !held.has(label))) news.everything = true
        this.#heldLocks = held
        return new Round(reader, waiters, locks).play(news, since)
      },
      { wakesDeferred: true },
    )
    if (called.length === 0) return
    await Promise.all(called.map((waiter) => waiter.tryToClaim()))

    for (const id of leftOver.changed) this.#news.changed.add(id)
    const usedKeys = new Set(called.flatMap(({ idempotencyKey }) => idempotencyKey ?? []))
    for (const waiter of waiters) {
      const isRepeat = !called.includes(waiter) && usedKeys.has(waiter.idempotencyKey as string)
      if (isRepeat || leftOver.unchecked.has(waiter)) this.#news.unchecked.add(waiter)
    }
    this.#roundIsDue = true
  }

  /** No commit announces that a deferral has come due. */
  async #setAlarm(reader: Reader): Promise<void> {
    const next = (await reader.first(selectNextDeferral({ now: reader.now })))?.defer_until ?? undefined
    clearTimeout(this.#alarm)
    if (!next || !this.#following) return
    const ms = Math.min(millisecondsOf(next) + 1 - Date.now(), LONGEST_SLEEP_MS)
    this.#alarm = setTimeout(() => this.#askForRound(), Math.max(ms, 1))
  }

  #dismissAll(fault: unknown): void {
    for (const waiter of this.#seated) waiter.giveUp(fault)
    this.#seated.clear()
    this.#rest()
  }

  #rest(): void {
    this.#following?.abort()
    this.#following = undefined
    this.#news = noNews()
    clearTimeout(this.#alarm)
  }
}

function noNews(): News {
  return { everything: false, changed: new Set(), unchecked: new Set() }
}
