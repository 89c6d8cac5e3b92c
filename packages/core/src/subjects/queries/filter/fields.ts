import { expandTypeAlias, invalid } from '@strand/common'
import { sql } from 'kysely'
import { splitCommaList } from '../../../model/text.ts'
import { requireInteger } from './arguments.ts'
import { type Clause, fixed } from './clause.ts'
import * as column from './columns.ts'
import { descendsFrom } from './descendants.ts'
import { UNLABELLED } from './labels.ts'

/** The conditions that a listing and a count read alike. */
export interface FieldFilter extends column.TimeBounds {
  assignee?: string
  priority?: number
  priority_min?: number
  priority_max?: number
  /** A list, or a comma list. */
  id?: string | readonly string[]
  parent?: string
  no_parent?: boolean
  exclude_type?: readonly string[]
  exclude_status?: readonly string[]
  title?: string
  title_contains?: string
  desc_contains?: string
  notes_contains?: string
  empty_description?: boolean
  no_assignee?: boolean
  no_labels?: boolean
}

const NO_DESCRIPTION = fixed(sql`description = ''`)
const NO_PARENT = fixed(sql`parent = ''`)

export function idsNamedBy(id: FieldFilter['id'] = []): readonly string[] {
  return typeof id === 'string' ? splitCommaList(id) : id
}

export function fieldFilters(filter: FieldFilter): Clause[] {
  const { priority_min, priority_max, exclude_type = [], exclude_status = [] } = filter
  if (filter.parent && filter.no_parent) throw invalid('no_parent', 'cannot be combined with parent')
  const ids = idsNamedBy(filter.id)
  const where = [...column.priorityFilter(filter.priority), ...column.timeFilters(filter)]
  if (filter.assignee) where.push(column.assigneeIs(filter.assignee))
  if (priority_min !== undefined)
    where.push(column.priorityAtLeast(requireInteger('priority_min', priority_min)))
  if (priority_max !== undefined)
    where.push(column.priorityAtMost(requireInteger('priority_max', priority_max)))
  if (ids.length > 0) where.push(column.idIn(ids))
  if (filter.title) where.push(column.titleContains(filter.title))
  if (filter.title_contains) where.push(column.titleContains(filter.title_contains))
  if (filter.desc_contains) where.push(column.descriptionContains(filter.desc_contains))
  if (filter.notes_contains) where.push(column.notesContain(filter.notes_contains))
  if (filter.empty_description) where.push(NO_DESCRIPTION)
  if (filter.no_assignee) where.push(column.UNASSIGNED)
  if (filter.no_labels) where.push(UNLABELLED)
  if (filter.parent) where.push(descendsFrom(filter.parent))
  if (filter.no_parent) where.push(NO_PARENT)
  if (exclude_type.length > 0) where.push(column.typeNotIn(exclude_type.map(expandTypeAlias)))
  if (exclude_status.length > 0) where.push(column.statusNotIn(exclude_status))
  return where
}
