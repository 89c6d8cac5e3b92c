import { StrandError } from '../errors.ts'
import { SCHEDULING_TYPES } from '../graph/reachability.ts'
import type { IssueEntry } from './entry.ts'
import { LIMITS } from './limits.ts'

const MAX_PREFIXES = 1000

/** What the first pass learns about the input as a whole. Nothing here grows with the number of lines. */
export class Survey {
  readonly statuses = new Set<string>()
  readonly types = new Set<string>()
  readonly unknownMembers = new Map<string, number>()
  issues = 0
  unnamed = 0
  readonly #prefixes = new Map<string, number>()
  readonly #misspeltEdges = new Map<string, number>()
  #withoutPriority = 0

  /** The longest prefix that most of the ids share, or failing that the commonest. */
  get prefix(): string | undefined {
    const ranked = [...this.#prefixes].sort(
      ([a, aCount], [b, bCount]) => bCount - aCount || b.length - a.length,
    )
    return ranked[0]?.[0]
  }

  get warnings(): string[] {
    const warnings = [...this.#misspeltEdges].map(
      ([type, count]) => `Edges of type ${type} (${count}) were kept, but do not act as ${hyphenated(type)}`,
    )
    if (this.#withoutPriority > 0)
      warnings.push(`Lines without a priority (${this.#withoutPriority}) were read as 2`)
    return warnings
  }

  noteIssue({ fields, edges = [] }: IssueEntry): void {
    this.issues++
    if (fields.id) this.#notePrefixes(fields.id)
    else this.unnamed++
    if (fields.status) this.statuses.add(fields.status)
    if (fields.issue_type) this.types.add(fields.issue_type)
    if (fields.priority === undefined) this.#withoutPriority++
    for (const { type } of edges) {
      if (type.includes('_') && SCHEDULING_TYPES.includes(hyphenated(type))) count(this.#misspeltEdges, type)
    }
    requireAtMost(LIMITS.distinctWords, this.statuses, 'statuses')
    requireAtMost(LIMITS.distinctWords, this.types, 'issue types')
  }

  noteUnknown(member: string): void {
    count(this.unknownMembers, member.slice(0, LIMITS.nameCharacters))
    requireAtMost(LIMITS.distinctUnknownMembers, this.unknownMembers, 'unknown members')
  }

  /** `my-app-wisp-x1` counts for `my` and `my-app`. */
  #notePrefixes(id: string): void {
    for (let end = id.indexOf('-'); end > 0; end = id.indexOf('-', end + 1)) {
      const prefix = id.slice(0, end)
      if (prefix.endsWith('-wisp') || prefix.includes('.')) return
      if (this.#prefixes.size < MAX_PREFIXES || this.#prefixes.has(prefix)) count(this.#prefixes, prefix)
    }
  }
}

function hyphenated(type: string): string {
  return type.replaceAll('_', '-')
}

function count(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1)
}

function requireAtMost(limit: number, { size }: { size: number }, what: string): void {
  if (size > limit)
    throw new StrandError('invalid_argument', `The input has more than ${limit} different ${what}`)
}
