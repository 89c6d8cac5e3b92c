import { type Expression, type SqlBool, sql } from 'kysely'
import { contains, oneOf } from '../../../db/query.ts'
import { fold } from '../../../model/text.ts'
import { type Instant, requireInstant } from '../../../model/time.ts'
import { requireInteger } from './arguments.ts'
import { type Clause, clause, fixed, wideInteger } from './clause.ts'

export { idIn } from './clause.ts'

// Literals, so that the partial indexes apply.
export const UNCLOSED = fixed(sql`is_closed = 0`)
export const PINNED = fixed(sql`pinned = 1`)
export const NOT_PINNED = fixed(sql`pinned = 0`)
export const NOT_DONE = fixed(sql`category <> 'done'`)
export const UNASSIGNED = fixed(sql`assignee = ''`)
export const DURABLE = fixed(sql`wisp = 0`)
export const EPHEMERAL = fixed(sql`ephemeral = 1`)
export const NOT_TEMPLATE = fixed(sql`is_template = 0`)

export const statusIn = clause((statuses: readonly string[]) => oneOf('status', statuses))
export const statusNotIn = clause((statuses: readonly string[]) => sql`not (${oneOf('status', statuses)})`)
export const typeIs = clause((type: string) => sql`issue_type = ${type}`)
export const typeNotIn = clause((types: readonly string[]) => sql`not (${oneOf('issue_type', types)})`)
export const assigneeIs = clause((assignee: string) => sql`assignee = ${assignee}`)

const priorityBy = (operator: string): ((priority: number) => Clause) =>
  clause((priority: number) => sql`priority ${sql.raw(operator)} ${wideInteger(priority)}`)

export const priorityIs = priorityBy('=')
export const priorityAtLeast = priorityBy('>=')
export const priorityAtMost = priorityBy('<=')

export function priorityFilter(priority: number | undefined): Clause[] {
  return priority === undefined ? [] : [priorityIs(requireInteger('priority', priority))]
}

const timeBy = (column: string, operator: string): ((instant: Instant) => Clause) =>
  clause((instant: Instant) => sql`${sql.ref(column)} ${sql.raw(operator)} ${instant}`)

const TIME_BOUNDS = {
  created_after: timeBy('created_at', '>'),
  created_before: timeBy('created_at', '<'),
  updated_after: timeBy('updated_at', '>'),
  updated_before: timeBy('updated_at', '<'),
  closed_after: timeBy('closed_at', '>'),
  closed_before: timeBy('closed_at', '<'),
  defer_after: timeBy('defer_until', '>'),
  defer_before: timeBy('defer_until', '<'),
  due_after: timeBy('due_at', '>'),
  due_before: timeBy('due_at', '<'),
}

export const createdAt = timeBy('created_at', '=')
export const createdSince = timeBy('created_at', '>=')
export const createdBefore = TIME_BOUNDS.created_before
export const dueBefore = TIME_BOUNDS.due_before

export type TimeBounds = { [Param in keyof typeof TIME_BOUNDS]?: string }

export function timeFilters(bounds: TimeBounds): Clause[] {
  return Object.entries(TIME_BOUNDS).flatMap(([param, bound]) => {
    const text = bounds[param as keyof TimeBounds]
    return text ? [bound(requireInstant(param, text))] : []
  })
}

export type FoldedColumn = 'title' | 'description' | 'notes' | 'owner'

export function folded(column: FoldedColumn): Expression<string> {
  return sql`coalesce(${sql.ref(`${column}_folded`)}, lower(${sql.ref(column)}))`
}

function searchIn(column: FoldedColumn): (term: string) => Clause {
  const holds = clause((term: string) => contains(folded(column), term))
  return (term) => holds(fold(term))
}

export const titleContains = searchIn('title')
export const descriptionContains = searchIn('description')
export const notesContain = searchIn('notes')

// Ids and references have no folded copy, so capitals beyond ASCII match only as they are written.
function unfoldedHolds(column: 'id' | 'external_ref', term: string, foldedTerm: string): Expression<SqlBool> {
  const text = sql.ref<string>(column)
  return sql`(${contains(text, term)} or ${contains(sql`lower(${text})`, foldedTerm)})`
}

const anyTextHolds = clause(
  (term: string, foldedTerm: string) => sql`(
    ${unfoldedHolds('id', term, foldedTerm)}
    or ${contains(folded('title'), foldedTerm)}
    or ${contains(folded('description'), foldedTerm)}
    or ${contains(folded('notes'), foldedTerm)})`,
)

export function anyTextContains(term: string): Clause {
  return anyTextHolds(term, fold(term))
}

const referenceHolds = clause((term: string, foldedTerm: string) =>
  unfoldedHolds('external_ref', term, foldedTerm),
)

export function referenceContains(term: string): Clause {
  return referenceHolds(term, fold(term))
}

export function startsWith(text: Expression<string>, start: string): Expression<SqlBool> {
  return sql`substr(${text}, 1, length(${start})) = ${start}`
}

const ID_SHAPE = /^[a-z\d.]+-[a-z\d.-]+$/i

const titleOrIdHolds = clause(
  (term: string, foldedTerm: string) =>
    sql`(${contains(folded('title'), foldedTerm)} or ${unfoldedHolds('id', term, foldedTerm)})`,
)
const mayBeKnownAs = clause(
  (id: string) => sql`(
    ${startsWith(sql`lower(id)`, id)} or ${contains(folded('title'), id)}
    or ${contains(sql`lower(external_ref)`, id)})`,
)

/** bd's search. What looks like an id may be another tracker's. */
export function nameContains(term: string): Clause {
  return ID_SHAPE.test(term) ? mayBeKnownAs(fold(term)) : titleOrIdHolds(term, fold(term))
}
