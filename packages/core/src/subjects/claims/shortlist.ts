import { canonicalJson, compareBytewise } from '@strand/common'
import { sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { IssueRow } from '../../db/schema.ts'
import { issuesChangedSince, type Mark, markOf } from '../../logs/feed/digest.ts'
import type { Instant } from '../../model/time.ts'
import { bounds } from '../../transactions/bounds.ts'
import type { Preparation } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { fixed, selectIssues } from '../queries/filter/clause.ts'
import { descendantsOf } from '../queries/filter/descendants.ts'
import { affectedBy } from '../ready/changed.ts'
import { inReadyOrder, type Placed, placeOf } from '../ready/predicate.ts'
import { type ClaimNextInput, keptFor, wantedConditions } from './claimable.ts'
import { type HeldLock, heldLocks, locksOf } from './locks.ts'

/** Who asks, and what is locked. */
export interface Claimants {
  /** See `actorKey`. */
  keys: string[]
  locks: readonly HeldLock[]
}

interface Entry extends Placed {
  keptFor: string | undefined
  locks: string[]
}

type Row = Placed & Pick<IssueRow, 'assignee' | 'labels_json'>

const COLUMNS = fixed(sql`id, priority, created_at, assignee, labels_json`)

/** A list is twice as long as the one that claims used up, to this length. */
const MAX_LENGTH = 512
const MAX_CHANGED_IN_SNAPSHOT = 20_000
/** A list is dropped after this, so that a filter whose work has come to the front is walked again. */
const LIFETIME_MS = 60_000

/**
 * Every issue that one filter matches, up to a place in its order. A snapshot scans for them. After that
 * it looks only at what the change feed names, so it is exact under the write lock, with no scan there.
 */
class Shortlist {
  readonly #entries = new Map<string, Entry>()
  /** No match up to this place is missing. Absent if none is missing at all. */
  #horizon: string | undefined
  #scanned = 0
  /** Absent once the list is of no more use. */
  #seen: { mark: Mark; now: Instant } | undefined

  constructor(
    private readonly input: ClaimNextInput,
    readonly length: number,
  ) {}

  get size(): number {
    return this.#entries.size
  }

  async scan(reader: Reader): Promise<void> {
    const anyone = { keys: [], locks: await heldLocks(reader) }
    // A stream reads a whole batch ahead, which for a rare filter is far. So first it asks for no more than it needs.
    for (const limit of [this.length, Infinity]) {
      const free = await this.#scanUpTo(reader, limit, suitsAny(anyone))
      if (this.#horizon === undefined || free >= this.length / 2) break
    }
    this.#scanned = this.size
    this.#seen = { mark: markOf(reader), now: reader.now }
  }

  /** Says false if too much has changed. */
  async catchUp(reader: Reader, most: number): Promise<boolean> {
    const seen = this.#seen
    // While it works, and if it fails, the list is of no use.
    this.#seen = undefined
    if (!seen || reader.now < seen.now || this.size > this.#scanned + MAX_CHANGED_IN_SNAPSHOT) return false
    const ids = await issuesChangedSince(reader, seen.mark, most)
    const among = ids && (await affectedBy(reader, { ids, since: seen.now }, most))
    if (!among) return false
    for (const id of [...ids, ...among]) this.#entries.delete(id)
    if (among.length > 0) {
      const where = await wantedConditions(reader, this.input, among)
      for (const row of await reader.all(selectIssues<Row>(COLUMNS, { where, among })))
        if (this.#covers(placeOf(row, reader.now, this.input.sort))) this.#add(reader, row)
    }
    this.#seen = { mark: markOf(reader), now: reader.now }
    return true
  }

  /** The first ids for these claimants. Nothing, if the list has run out. */
  first(now: Instant, claimants: Claimants, count: number): { ids: string[]; isCut: boolean } | undefined {
    const suits = suitsAny(claimants)
    const places: { id: string; place: string }[] = []
    for (const entry of this.#entries.values())
      if (suits(entry)) places.push({ id: entry.id, place: placeOf(entry, now, this.input.sort) })
    const ids = places
      .sort((a, b) => compareBytewise(a.place, b.place))
      .slice(0, count)
      .filter(({ place }) => this.#covers(place))
      .map(({ id }) => id)
    const isCut = ids.length < count && this.#horizon !== undefined
    // So much work is found as quickly by a walk, or by a new list.
    if (places.length > 4 * MAX_LENGTH || (isCut && ids.length === 0)) this.#seen = undefined
    return isCut && ids.length === 0 ? undefined : { ids, isCut }
  }

  /** Returns how many of the entries are free. */
  async #scanUpTo(reader: Reader, limit: number, isFree: (entry: Entry) => boolean): Promise<number> {
    const { input } = this
    let [listed, free] = [0, 0]
    const family = input.parent ? await descendantsOf(reader, input.parent) : undefined
    const where = await wantedConditions(reader, { ...input, parent: undefined }, family)
    for (const selection of inReadyOrder(reader, where, input.sort, family)) {
      for await (const rows of reader.stream(selectIssues<Row>(COLUMNS, selection, limit - listed))) {
        for (const row of rows) {
          if (isFree(this.#add(reader, row))) free++
          if (++listed < limit && free < this.length) continue
          this.#horizon = placeOf(row, reader.now, input.sort)
          return free
        }
      }
    }
    this.#horizon = undefined
    return free
  }

  #covers(place: string): boolean {
    return this.#horizon === undefined || compareBytewise(place, this.#horizon) <= 0
  }

  #add({ settings }: Reader, row: Row): Entry {
    const { id, priority, created_at } = row
    const entry = { id, priority, created_at, keptFor: keptFor(settings, row.assignee), locks: locksOf(row) }
    this.#entries.set(id, entry)
    return entry
  }
}

function suitsAny({ keys, locks }: Claimants): (entry: Entry) => boolean {
  const [actors, held] = [new Set(keys), new Set(locks.map(({ label }) => label))]
  return ({ keptFor, locks }) =>
    (keptFor === undefined || actors.has(keptFor)) && !locks.some((label) => held.has(label))
}

interface Shelf {
  readonly lists: LRUCache<string, Shortlist>
  /** The filters for which a list has been asked. */
  readonly awaited: Map<string, Preparation>
}

const shelves = new WeakMap<object, Shelf>()

function keyOf({ actor: _actor, auto_reclaim: _reclaim, attempt, ...filter }: ClaimNextInput): string {
  return canonicalJson({ ...filter, attempt: attempt !== undefined })
}

/** The first ids by the list for this filter, if there is one and it can tell. Only under the write lock. */
export function firstShortlisted(
  reader: Reader,
  input: ClaimNextInput,
  claimants: Claimants,
  count: number,
): Promise<ReturnType<Shortlist['first']>> | undefined {
  const shelf = shelves.get(reader.origin)
  if (!shelf) return undefined
  const key = keyOf(input)
  if (shelf.awaited.has(key)) return Promise.resolve({ ids: [], isCut: true })
  const list = shelf.lists.get(key)
  return list
    ?.catchUp(reader, bounds.changedUnderLock)
    .then((isCurrent) => (isCurrent ? list.first(reader.now, claimants, count) : undefined))
}

/** How to make a new list for this filter. Claims that ask meanwhile share the scan. */
export function shortlisting({ origin }: Reader, input: ClaimNextInput): Preparation {
  const shelf = shelves.get(origin) ?? newShelf()
  shelves.set(origin, shelf)
  const { lists, awaited } = shelf
  const key = keyOf(input)
  const outdated = lists.peek(key)
  const length = outdated ? Math.min(2 * outdated.length, MAX_LENGTH) : bounds.shortlist
  const make: Preparation = async (read) => {
    const list = new Shortlist(input, length)
    await read((reader) => list.scan(reader))
    // Or a busy fleet would have changed too much during the scan, every time.
    await read((reader) => list.catchUp(reader, MAX_CHANGED_IN_SNAPSHOT))
    lists.set(key, list)
  }
  let made: Promise<void> | undefined
  const makeOnce: Preparation = (read) => {
    made ??= make(read).finally(() => awaited.delete(key))
    return made
  }
  if (!awaited.has(key)) awaited.set(key, makeOnce)
  return awaited.get(key) as Preparation
}

function newShelf(): Shelf {
  const most = 200_000
  // The largest counts for half, so that it is never refused.
  const sizeCalculation = ({ size }: Shortlist): number => Math.min(100 + size, most / 2)
  return { lists: new LRUCache({ maxSize: most, sizeCalculation, ttl: LIFETIME_MS }), awaited: new Map() }
}
