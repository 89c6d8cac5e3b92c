import { expandTypeAlias } from '@strand/common'
import { sql } from 'kysely'
import { equalsByIndex } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import type { Settings } from '../../model/settings/settings.ts'
import { type Instant, instantAt, millisecondsOf } from '../../model/time.ts'
import { requireLongLane } from '../../transactions/quick-reader.ts'
import type { Reader } from '../../transactions/reader.ts'
import { requireChoice } from '../queries/filter/arguments.ts'
import { type Clause, clause, fixed, type Selection } from '../queries/filter/clause.ts'
import * as column from '../queries/filter/columns.ts'
import { descendantsAmong, descendsFrom } from '../queries/filter/descendants.ts'
import { type LabelPatterns, labelPatternFilters } from '../queries/filter/label-patterns.ts'
import { type LabelFilter, trimmedLabelFilters } from '../queries/filter/labels.ts'
import { type MetadataFilter, metadataFilters } from '../queries/filter/metadata.ts'

export interface ReadyFilter extends LabelFilter, LabelPatterns, MetadataFilter {
  assignee?: string
  unassigned?: boolean
  type?: string
  exclude_type?: readonly string[]
  priority?: number
  parent?: string
  include_ephemeral?: boolean
  include_deferred?: boolean
}

export type ReadySort = 'priority' | 'oldest' | 'hybrid'

export interface ReadyOrder {
  sort?: ReadySort
  /** In place of `sort`. */
  order_by?: 'impact'
}

type SortedFilter = ReadyFilter & ReadyOrder

export const WORKFLOW_TYPES = ['merge-request', 'gate', 'molecule', 'rig']
const RECENT_MS = 48 * 3_600_000

const READY = fixed(sql`category = 'active' and is_blocked = 0 and pinned = 0`)
const NOT_EPHEMERAL = fixed(sql`ephemeral = 0`)

// Lets a bound on the age seek within each priority, where it would otherwise test the whole index.
const EVERY_PRIORITY = fixed(sql`priority in (0, 1, 2, 3, 4)`)

const typeIsByIndex = clause((type: string) => equalsByIndex('issue_type', type))

// The index by type has no order by age, so using it would sort all ready work of the type.
const typeIsWithoutIndex = clause((type: string) => sql`issue_type || '' = ${type}`)

const notDeferred = clause((now: Instant) => sql`held_until <= ${now}`)

/**
 * The one definition of ready work, shared by the listing, the count and the claim.
 * With `among` it holds only for those issues, and the work of it does not grow with the workspace.
 */
export async function readyConditions(
  reader: Reader,
  filter: SortedFilter,
  among?: readonly string[],
): Promise<Clause[]> {
  const where = [READY]
  if (!filter.include_deferred) where.push(notDeferred(reader.now))
  if (filter.unassigned) where.push(column.UNASSIGNED)
  else if (filter.assignee) where.push(column.assigneeIs(filter.assignee))
  return [...where, ...(await subjectConditions(reader, filter, among))]
}

/** The part of a filter that an issue still matches once it is claimed or put off. */
export async function subjectConditions(
  reader: Reader,
  filter: SortedFilter,
  among?: readonly string[],
): Promise<Clause[]> {
  const { parent } = filter
  const where = [typeFilter(reader.settings, filter), ...column.priorityFilter(filter.priority)]
  if (!filter.include_ephemeral) where.push(NOT_EPHEMERAL)
  if (parent) {
    if (!among) requireLongLane(reader)
    where.push(among ? column.idIn(await descendantsAmong(reader, parent, among)) : descendsFrom(parent))
  }
  where.push(...trimmedLabelFilters(filter), ...metadataFilters(filter))
  return [...where, ...(await labelPatternFilters(reader, filter, among))]
}

/** Whether the conditions themselves cost a scan, unless they are for a few issues. */
export function isCostlyToState({ parent, label_pattern, label_regex }: ReadyFilter): boolean {
  return Boolean(parent || label_pattern || label_regex)
}

function typeFilter({ infraTypes }: Settings, filter: SortedFilter): Clause {
  const { type, exclude_type = [], sort = 'priority' } = filter
  if (type)
    return (sort === 'priority' && !filter.order_by ? typeIsByIndex : typeIsWithoutIndex)(
      expandTypeAlias(type),
    )
  return column.typeNotIn([...WORKFLOW_TYPES, ...infraTypes, ...exclude_type.map(expandTypeAlias)])
}

const BY_PRIORITY = fixed(sql`priority, created_at, id`)
const BY_AGE = fixed(sql`created_at, id`)
const CREATED = fixed(sql`created_at`)
const SEEKS_BY_PRIORITY = [READY, typeIsByIndex(''), column.priorityIs(0)].map(({ shape }) => shape)

export function byPriority(where: Clause[], ...bounds: Clause[]): Selection {
  const range = [...where.filter(({ shape }) => SEEKS_BY_PRIORITY.includes(shape)), ...bounds]
  return { where, range, order: BY_PRIORITY }
}

function byAge(where: Clause[]): Selection {
  return { where, range: [column.UNCLOSED], order: BY_AGE, indexOrder: CREATED }
}

export type Placed = Pick<IssueRow, 'id' | 'priority' | 'created_at'>

interface Sort {
  /** The index walks that, one after another, give the order. */
  walks(where: Clause[], now: Instant): Selection[]
  /** What those order by before age. With time it may only grow. */
  rank(issue: Placed, now: Instant): number
}

const recentSince = (now: Instant): Instant => instantAt(millisecondsOf(now) - RECENT_MS)
const AFTER_EVERY_PRIORITY = 5

const SORTS: Record<ReadySort, Sort> = {
  priority: { walks: (where) => [byPriority(where)], rank: ({ priority }) => priority },
  oldest: { walks: (where) => [byAge(where)], rank: () => 0 },
  hybrid: {
    walks: (where, now) => [
      byPriority(
        where,
        ...(where.some(({ shape }) => shape === column.priorityIs(0).shape) ? [] : [EVERY_PRIORITY]),
        column.createdSince(recentSince(now)),
      ),
      byAge([...where, column.createdBefore(recentSince(now))]),
    ],
    rank: ({ priority, created_at }, now) =>
      created_at >= recentSince(now) ? priority : AFTER_EVERY_PRIORITY,
  },
}

/** `among` is what the conditions were made with. */
export function inReadyOrder(
  reader: Reader,
  where: Clause[],
  sort: ReadySort = 'priority',
  among?: readonly string[],
): Selection[] {
  const selections = requireChoice('sort', sort, SORTS).walks(where, reader.now)
  return among ? selections.map((selection) => ({ ...selection, among })) : selections
}

/** Text that sorts bytewise as `inReadyOrder` does. */
export function placeOf(issue: Placed, now: Instant, sort: ReadySort = 'priority'): string {
  return `${SORTS[sort].rank(issue, now)}${issue.created_at}${issue.id}`
}
