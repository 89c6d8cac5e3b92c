import { crc32 } from 'node:zlib'
import { type Instant, latestOf, millisecondsOf } from '../../model/time.ts'
import type { IssueEntry } from './entry.ts'

/** What tells an issue from another with its id. */
export interface Likeness {
  /** '' if it is not known. */
  created_at: Instant
  /** A checksum, so that a whole input's fit in memory. */
  title?: number
}

/** One issue of an input, however many lines it has there. */
export interface Sighting extends Likeness {
  id: string
  /** Its latest line was written no earlier than this. '' if no line says. */
  written: Instant
}

/** bd keeps whole seconds. */
const ROUNDING_MS = 1000

/** The issues that an input names. A merge of two exports can give several one id. */
export class Sightings {
  // Nearly every id has one, and a list for each would cost a third more memory.
  readonly #first = new Map<string, Sighting>()
  readonly #later = new Map<string, Sighting[]>()

  /** Returns the issue that the line is of, if it has an id. */
  note({ fields, comments = [] }: IssueEntry): Sighting | undefined {
    const { id, updated_at = '' } = fields
    if (!id) return undefined
    const written = comments.reduce((latest, comment) => latestOf(latest, comment.created_at), updated_at)
    const known = this.find(fields)
    if (known) {
      known.written = latestOf(known.written, written)
      known.created_at ||= fields.created_at ?? ''
      return known
    }
    const { created_at, title } = likenessOf(fields)
    const sighting = { id, created_at, title, written }
    if (!this.#first.has(id)) this.#first.set(id, sighting)
    else if (!this.#later.get(id)?.push(sighting)) this.#later.set(id, [sighting])
    return sighting
  }

  find(fields: IssueEntry['fields']): Sighting | undefined {
    const namesakes = this.under(fields.id ?? '')
    return namesakes.length > 0 ? closest(likenessOf(fields), namesakes) : undefined
  }

  under(id: string): readonly Sighting[] {
    const first = this.#first.get(id)
    return first ? [first, ...(this.#later.get(id) ?? [])] : []
  }

  ids(): Iterable<string> {
    return this.#first.keys()
  }
}

export function likenessOf({ created_at = '', title }: { created_at?: Instant; title: string }): Likeness {
  return { created_at, title: crc32(title) | 0 }
}

/** The one of an id's bearers that is this issue, if any is. */
export function closest<T extends Likeness>(issue: Likeness, bearers: readonly T[]): T | undefined {
  return (
    bearers.find(({ created_at }) => created_at === issue.created_at) ??
    bearers.find((bearer) => mayBeOne(issue, bearer))
  )
}

function mayBeOne(a: Likeness, b: Likeness): boolean {
  if (!a.created_at || !b.created_at) return true
  if (!isWithinRounding(a.created_at, b.created_at)) return false
  if (a.title === b.title || !isPrecise(a.created_at) || !isPrecise(b.created_at)) return true
  // Neither time was rounded to the second, so two agents may have been at work in the same one.
  return isWithinRounding(a.created_at, b.created_at, 1)
}

export function isWithinRounding(a: Instant, b: Instant, ms: number = ROUNDING_MS): boolean {
  return Math.abs(millisecondsOf(a) - millisecondsOf(b)) <= ms
}

export function isPrecise(instant: Instant): boolean {
  return instant !== '' && !instant.endsWith('.000000000Z')
}
