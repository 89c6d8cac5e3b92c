import { invalid } from '../../errors.ts'
import type { Answer } from '../../json/rendered.ts'
import type { Settings } from '../../settings/settings.ts'
import { BUILT_IN_STATUSES, requireKnownStatus, requireKnownType } from '../../settings/vocabulary.ts'
import { defineRead } from '../../store/operation.ts'
import { requireChoice } from '../filter/arguments.ts'
import type { Clause } from '../filter/clause.ts'
import * as column from '../filter/columns.ts'
import { descendsFrom } from '../filter/descendants.ts'
import { type LabelFilter, labelFilters } from '../filter/labels.ts'
import { type MetadataFilter, metadataFilters } from '../filter/metadata.ts'
import { expandTypeAlias } from '../filter/type-aliases.ts'
import { encodeCursor, LIST_ORDERS, type ListSort, rangesAfter } from './cursor.ts'
import { type IssuePage, isLargePage, readPage, requireLimit } from './page.ts'

export interface ListIssuesInput extends LabelFilter, MetadataFilter {
  status?: readonly string[]
  type?: string
  assignee?: string
  no_assignee?: boolean
  priority?: number
  parent?: string
  title?: string
  search?: string
  created_before?: string
  created_after?: string
  all?: boolean
  include_templates?: boolean
  include_gates?: boolean
  include_infra?: boolean
  include_ephemeral?: boolean
  sort?: ListSort
  cursor?: string
  limit?: number
  brief?: boolean
}

export const listIssues = defineRead<ListIssuesInput, Answer<IssuePage>>({
  // Closed issues pile up without bound, so a walk that takes them in may be long.
  isLong: ({ limit, search, title, all, status = [] }) =>
    isLargePage(limit) ||
    Boolean(search || title || all) ||
    status.includes('all') ||
    status.includes('closed'),

  async run(reader, input) {
    const { sort = 'created', limit = 50, cursor, brief } = input
    const order = requireChoice('sort', sort, LIST_ORDERS)
    const where = [
      ...statusFilters(reader.settings, input),
      ...kindFilters(reader.settings, input),
      ...narrowingFilters(input),
    ]
    const ranges = cursor ? rangesAfter(sort, cursor) : [[]]
    const selections = ranges.map((range) => ({ where: [...range, ...where], order }))
    return readPage(reader, selections, {
      limit: requireLimit(limit),
      brief,
      cursorAfter: (last) => encodeCursor(sort, last),
    })
  },
})

function statusFilters(settings: Settings, { status = [], all }: ListIssuesInput): Clause[] {
  if (status.includes('all')) {
    if (status.some((name) => name !== 'all'))
      throw invalid('status', 'cannot combine all with another status')
    return []
  }
  if (status.length === 0) {
    return all ? [] : [column.UNCLOSED, column.NOT_PINNED, column.statusNotIn(hiddenStatuses(settings))]
  }
  for (const name of status) requireKnownStatus(settings, 'status', name)
  const filters = [column.statusIn(status)]
  if (!status.includes('closed')) filters.push(column.UNCLOSED)
  if (!all && !status.includes('pinned') && !status.includes('hooked')) filters.push(column.NOT_PINNED)
  return filters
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
  const filters = [
    ...column.priorityFilter(input.priority),
    ...column.timeFilters(input),
    ...labelFilters(input),
    ...metadataFilters(input),
  ]
  if (input.assignee) filters.push(column.assigneeIs(input.assignee))
  if (input.no_assignee) filters.push(column.UNASSIGNED)
  if (input.parent) filters.push(descendsFrom(input.parent))
  if (input.title) filters.push(column.titleContains(input.title))
  if (input.search) filters.push(column.anyTextContains(input.search))
  return filters
}
