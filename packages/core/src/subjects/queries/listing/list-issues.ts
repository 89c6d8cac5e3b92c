import { expandTypeAlias, invalid } from '@strand/common'
import type { Answer } from '../../../model/answer.ts'
import type { Settings } from '../../../model/settings/settings.ts'
import {
  BUILT_IN_STATUSES,
  requireKnownStatus,
  requireKnownType,
} from '../../../model/settings/vocabulary.ts'
import { defineRead } from '../../../transactions/operation.ts'
import { expectRows } from '../../../transactions/quick-reader.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { requireChoice } from '../filter/arguments.ts'
import { type AttributeFilter, attributeFilters } from '../filter/attributes.ts'
import type { Clause } from '../filter/clause.ts'
import * as column from '../filter/columns.ts'
import { descendantsOf } from '../filter/descendants.ts'
import { fewAssignedTo, fewIn } from '../filter/few.ts'
import { type FieldFilter, fieldFilters, idsNamedBy } from '../filter/fields.ts'
import { type LabelPatterns, labelPatternFilters } from '../filter/label-patterns.ts'
import { type LabelFilter, labelFilters } from '../filter/labels.ts'
import { type MetadataFilter, metadataFilters } from '../filter/metadata.ts'
import { idsInOrder, type QuerySort } from '../language/order.ts'
import { inLane, type Lane } from '../report/lanes.ts'
import { encodeCursor, LIST_ORDERS, type ListSort, rangesAfter } from './cursor.ts'
import { type IssuePage, isLargePage, readPage, requireLimit, streamPage } from './page.ts'

export interface ListIssuesInput
  extends FieldFilter,
    AttributeFilter,
    LabelFilter,
    LabelPatterns,
    MetadataFilter {
  status?: readonly string[]
  type?: string
  lane?: Lane
  q?: string
  search?: string
  pinned?: boolean
  no_pinned?: boolean
  all?: boolean
  include_templates?: boolean
  include_gates?: boolean
  include_infra?: boolean
  include_ephemeral?: boolean
  sort?: ListSort
  order_by?: QuerySort
  reverse?: boolean
  cursor?: string
  limit?: number
  brief?: boolean
}

const MAY_SCAN = [
  ...(['q', 'search', 'title', 'title_contains', 'desc_contains', 'notes_contains'] as const),
  ...(['external_contains', 'external_ref', 'spec', 'label_pattern', 'label_regex'] as const),
  ...(['order_by', 'lane', 'all', 'pinned', 'closed_after', 'closed_before'] as const),
]

export const listIssues = defineRead<ListIssuesInput, Answer<IssuePage>>({
  wakesDeferredFor: ({ lane }) => lane !== undefined,
  // These read long text, or all the closed issues. Any other page tries a bounded walk first.
  isLong: (input) =>
    isLargePage(input.limit) ||
    MAY_SCAN.some((name) => input[name]) ||
    (input.status ?? []).some((name) => name === 'all' || name === 'closed'),

  async run(reader, input) {
    const { sort = 'created', order_by, reverse, cursor, brief } = input
    const limit = requireLimit(input.limit ?? 50)
    const order = requireChoice('sort', sort, LIST_ORDERS)
    const where = await listConditions(reader, input)
    if (order_by) {
      if (cursor) throw invalid('cursor', 'cannot be combined with order_by')
      return streamPage(reader, idsInOrder(reader, where, { sort: order_by, reverse }, limit + 1), {
        limit,
        brief,
      })
    }
    const among = await fewCandidates(reader, input, where)
    // The one join is to the family, which `among` then is.
    const tests = where.filter(({ isJoin }) => !isJoin)
    const bounds = indexBounds(input, where)
    const ranges = cursor ? rangesAfter(sort, cursor) : [[]]
    const selections = ranges.map((range) => ({ range: [...range, ...bounds], where: tests, order, among }))
    return readPage(reader, selections, {
      limit,
      brief,
      cursorAfter: (last) => encodeCursor(sort, last),
    })
  },
})

/** The issues outside which nothing matches, if an index lists them. */
async function fewCandidates(
  reader: Reader,
  { id, parent, assignee, status = [] }: ListIssuesInput,
  where: Clause[],
): Promise<readonly string[] | undefined> {
  const ids = idsNamedBy(id)
  expectRows(reader, ids.length)
  if (parent) return descendantsOf(reader, parent)
  if (ids.length > 0) return ids
  const assigned = assignee && where.includes(column.UNCLOSED) && (await fewAssignedTo(reader, assignee))
  return assigned || fewIn(reader, status)
}

/** The conditions that the order's index can seek by. A cursor seeks further than most of them. */
function indexBounds(input: ListIssuesInput, where: Clause[]): Clause[] {
  const { sort, cursor, priority, created_after, created_before } = input
  const bounds = where.includes(column.UNCLOSED) ? [column.UNCLOSED] : []
  if (sort === 'priority') return cursor ? bounds : [...bounds, ...column.priorityFilter(priority)]
  return [...bounds, ...column.timeFilters(cursor ? { created_after } : { created_after, created_before })]
}

const EVERY_KIND = { all: true, include_templates: true, include_gates: true, include_infra: true }

export async function listConditions(reader: Reader, given: ListIssuesInput): Promise<Clause[]> {
  const input = given.lane ? { ...given, ...EVERY_KIND } : given
  return [
    ...statusFilters(reader.settings, input),
    ...pinFilters(input),
    ...kindFilters(reader.settings, input),
    ...narrowingFilters(input),
    ...attributeFilters(input, reader.now),
    ...(await labelPatternFilters(reader, input)),
    ...(input.lane ? [await inLane(reader, input.lane)] : []),
  ]
}

function statusFilters(settings: Settings, input: ListIssuesInput): Clause[] {
  const { status = [], all, pinned, closed_after, closed_before } = input
  if (status.includes('all')) {
    if (status.some((name) => name !== 'all'))
      throw invalid('status', 'cannot combine all with another status')
    return []
  }
  if (status.length === 0) {
    return all || pinned || closed_after || closed_before
      ? []
      : [column.UNCLOSED, column.statusNotIn(hiddenStatuses(settings))]
  }
  for (const name of status) requireKnownStatus(settings, 'status', name)
  const filters = [column.statusIn(status)]
  if (!status.includes('closed')) filters.push(column.UNCLOSED)
  return filters
}

function pinFilters({ status = [], all, pinned, no_pinned }: ListIssuesInput): Clause[] {
  if (pinned && no_pinned) throw invalid('no_pinned', 'cannot be combined with pinned')
  if (pinned) return [column.PINNED]
  const showsPinned = all || status.some((name) => ['all', 'pinned', 'hooked'].includes(name))
  return showsPinned && !no_pinned ? [] : [column.NOT_PINNED]
}

function hiddenStatuses({ statuses }: Settings): string[] {
  const hidden = ['pinned']
  for (const [name, category] of statuses) {
    if ((category === 'done' || category === 'frozen') && !BUILT_IN_STATUSES.has(name)) hidden.push(name)
  }
  return hidden
}

function kindFilters(settings: Settings, input: ListIssuesInput): Clause[] {
  const filters = input.include_templates ? [] : [column.NOT_TEMPLATE]
  const type = input.type && requireKnownType(settings, 'type', expandTypeAlias(input.type))
  if (type && settings.infraTypes.has(type)) return [...filters, column.typeIs(type), column.EPHEMERAL]
  if (!input.include_ephemeral && !input.include_infra) filters.push(column.DURABLE)
  if (type) return [...filters, column.typeIs(type)]
  const hiddenTypes = [
    ...(input.include_gates ? [] : ['gate']),
    ...(input.include_infra ? [] : settings.infraTypes),
  ]
  return [...filters, column.typeNotIn(hiddenTypes)]
}

function narrowingFilters(input: ListIssuesInput): Clause[] {
  const filters = [...fieldFilters(input), ...labelFilters(input), ...metadataFilters(input)]
  if (input.q) filters.push(column.nameContains(input.q))
  if (input.search) filters.push(column.anyTextContains(input.search))
  return filters
}
