import { type Expression, type SqlBool, sql } from 'kysely'
import { db, finds } from '../../../db/query.ts'
import { labelBits } from '../../../model/issue/label-bits.ts'
import { type Clause, clause, fixed, wideInteger } from './clause.ts'

export interface LabelFilter {
  label?: readonly string[]
  label_any?: readonly string[]
  exclude_label?: readonly string[]
}

/** Like `oneOf`, for a computed value. No index serves it, so the work does not grow with the list. */
export function amongValues(text: Expression<string>, values: readonly string[]): Expression<SqlBool> {
  return db.fn<SqlBool>('one_of', [text, sql.val(values)])
}

const ownLabelsAmong = (labels: readonly string[]): Expression<unknown> =>
  sql`from labels where labels.issue_id = issues.id and ${amongValues(sql`labels.label || ''`, labels)}`

export const UNLABELLED = fixed(sql`labels_json = ''`)

const mayHaveAll = clause((bits: number) => sql`(label_bits & ${bits}) = ${bits}`, { isEarly: true })
const mayHaveAny = clause((bits: number) => sql`(label_bits & ${bits}) <> 0`, { isEarly: true })

const SIEVES = [mayHaveAll(0).shape, mayHaveAny(0).shape]

export function sievesByLabel({ shape }: Clause): boolean {
  return SIEVES.includes(shape)
}

const hasLabel = clause((label: string) =>
  finds(sql`select 1 from labels where labels.issue_id = issues.id and labels.label = ${label}`),
)
const hasEveryLabel = clause(
  (labels: readonly string[], count: number) =>
    sql`(select count(*) ${ownLabelsAmong(labels)}) = ${wideInteger(count)}`,
)
const hasAnyLabel = clause((labels: readonly string[]) => finds(sql`select 1 ${ownLabelsAmong(labels)}`))
const hasNoLabelOf = clause(
  (labels: readonly string[]) => sql`not ${finds(sql`select 1 ${ownLabelsAmong(labels)}`)}`,
)

export function withAnyLabel(labels: readonly string[]): Clause[] {
  return [mayHaveAny(labelBits(labels)), hasAnyLabel(labels)]
}

export function labelFilters({ label = [], label_any = [], exclude_label = [] }: LabelFilter): Clause[] {
  const filters: Clause[] = []
  const [first, ...others] = new Set(label)
  if (first !== undefined) filters.push(mayHaveAll(labelBits(label)), hasLabel(first))
  if (others.length > 0) filters.push(hasEveryLabel(others, others.length))
  if (label_any.length > 0) filters.push(...withAnyLabel(label_any))
  if (exclude_label.length > 0) filters.push(hasNoLabelOf(exclude_label))
  return filters
}

/** For the reads that trim each label and drop the blank ones. */
export function trimmedLabelFilters({ label, label_any, exclude_label }: LabelFilter): Clause[] {
  const trim = (labels: readonly string[] = []): string[] => labels.map((text) => text.trim()).filter(Boolean)
  return labelFilters({ label: trim(label), label_any: trim(label_any), exclude_label: trim(exclude_label) })
}
