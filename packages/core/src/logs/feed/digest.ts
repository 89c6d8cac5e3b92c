import { db, statement } from '../../db/query.ts'
import type { WorkspaceState } from '../../db/schema.ts'
import { currentInstant, type Instant } from '../../model/time.ts'
import type { Preparation } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { Write } from '../../transactions/write.ts'

/** Something that a process works out from the issues and keeps in memory, at no cost to any write. */
export interface Digest {
  /** Reads these issues again, and forgets those that are gone. Without `ids`, it is new and reads all. */
  load(reader: Reader, ids?: readonly string[]): Promise<void>
}

type Position = Pick<WorkspaceState, 'change_head' | 'transaction_id' | 'settings_version'>

/** What a reader saw. */
export interface Mark {
  position: Position
  /** A write's own changes are in no feed entry yet, and may never be, so the next use reads them again. */
  unsettled: readonly string[]
}

/** Past this many feed entries, starting over is no slower. */
const MAX_ENTRIES = 20_000
const ISSUE_TAG = 'issue:'

const selectEntries = statement((args: { from: number }) =>
  db
    .selectFrom('changes')
    .select(['transaction_id', 'resource_tags'])
    .where('sequence', '>=', args.from)
    .orderBy('sequence'),
)

/** A store's digest, made at first use, and brought up to date from the change feed at each. */
export class KeptInStep<D extends Digest> {
  // Writes have their own, since what they see may be rolled back, and they must not wait for a reader.
  readonly #ofReaders = new WeakMap<object, Follower<D>>()
  readonly #ofWrites = new WeakMap<object, Follower<D>>()
  readonly #underWay = new WeakMap<object, Promise<void>>()

  constructor(private readonly create: () => D) {}

  at(reader: Reader): Promise<D> {
    const followers = reader instanceof Write ? this.#ofWrites : this.#ofReaders
    const follower = followers.get(reader.origin) ?? new Follower(this.create)
    followers.set(reader.origin, follower)
    return follower.at(reader)
  }

  /** If this write would have to make the digest anew, how to make it from a snapshot instead. */
  async lackedBy(write: Write): Promise<Preparation | undefined> {
    const { origin } = write
    if (await this.#ofWrites.get(origin)?.canFollow(write)) return undefined
    return (read) => {
      const make = async (): Promise<void> => {
        const follower = new Follower(this.create)
        await read((reader) => follower.at(reader))
        this.#ofWrites.set(origin, follower)
      }
      const made = this.#underWay.get(origin) ?? make().finally(() => this.#underWay.delete(origin))
      this.#underWay.set(origin, made)
      return made
    }
  }
}

class Follower<D extends Digest> {
  #held: { digest: D; mark: Mark; loadedAt: Instant } | undefined
  #queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly create: () => D) {}

  at(reader: Reader): Promise<D> {
    const turn = this.#queue.then(() => this.#catchUp(reader))
    this.#queue = turn.catch(() => {})
    return turn
  }

  /** Catches up, unless that means starting over. Writes take turns, so this needs no queue. */
  async canFollow(write: Write): Promise<boolean> {
    const ids = await this.#changedFor(write)
    if (ids) await this.#load(write, ids)
    return ids !== undefined
  }

  async #catchUp(reader: Reader): Promise<D> {
    const held = this.#held
    // A snapshot that a later one overtook in the queue gets the later digest.
    if (
      held &&
      !(reader instanceof Write) &&
      reader.state.change_head < held.mark.position.change_head &&
      reader.now <= held.loadedAt
    )
      return held.digest
    return this.#load(reader, await this.#changedFor(reader))
  }

  /** The issues to read again. Nothing, if that is all of them. */
  async #changedFor(reader: Reader): Promise<string[] | undefined> {
    return this.#held && issuesChangedSince(reader, this.#held.mark, MAX_ENTRIES)
  }

  async #load(reader: Reader, ids: readonly string[] | undefined): Promise<D> {
    const digest = this.#held && ids ? this.#held.digest : this.create()
    const mark = markOf(reader)
    // If the load fails half-way, the next use starts over.
    this.#held = undefined
    if (ids?.length !== 0) await digest.load(reader, ids)
    this.#held = { digest, mark, loadedAt: currentInstant() }
    return digest
  }
}

export function markOf(reader: Reader): Mark {
  return { position: { ...reader.state }, unsettled: unsettledIn(reader) }
}

/** Nothing, if any issue may have changed, or the feed has more than `maxEntries` to read. */
export async function issuesChangedSince(
  reader: Reader,
  { position, unsettled }: Mark,
  maxEntries: number,
): Promise<string[] | undefined> {
  if (reader.state.change_head - position.change_head > maxEntries) return undefined
  const tags = await tagsSince(reader, position)
  return tags && issuesIn([...tags, ...unsettled, ...unsettledIn(reader)])
}

function unsettledIn(reader: Reader): readonly string[] {
  return reader instanceof Write ? reader.tags : []
}

/** Nothing, if the feed cannot tell: it was pruned, or a rollback or a restore has made it another history. */
async function tagsSince(reader: Reader, position: Position): Promise<string[] | undefined> {
  const { state } = reader
  if (state.settings_version !== position.settings_version) return undefined
  if (state.transaction_id === position.transaction_id) return []
  // The entries of a write's neighbours in its group are held back until then.
  if (reader instanceof Write) await reader.flush()
  const [known, ...later] = await reader.all(selectEntries({ from: position.change_head }))
  if (known?.transaction_id !== position.transaction_id) return undefined
  return later.flatMap(({ resource_tags }) => JSON.parse(resource_tags) as string[])
}

function issuesIn(tags: readonly string[]): string[] | undefined {
  if (tags.includes('*')) return undefined
  return [...new Set(tags)]
    .filter((tag) => tag.startsWith(ISSUE_TAG))
    .map((tag) => tag.slice(ISSUE_TAG.length))
}
