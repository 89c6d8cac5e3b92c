import { type RawBuilder, sql } from 'kysely'
import { db } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import type { Json } from '../answer.ts'
import { blockedMembers, type Issue, type IssueWithCounts, longFields } from '../records/issue.ts'
import { joinMembers, renderMembers } from '../records/shape.ts'

const LONG_COLUMNS = Object.keys(longFields) as (keyof typeof longFields)[]
export const LABELLED_COLUMNS = ['fields_json', ...LONG_COLUMNS, 'labels_json'] as const

export type LabelledFragments = Pick<IssueRow, (typeof LABELLED_COLUMNS)[number]>

/** The fields and labels, ready for more members to be joined on. */
export function labelledMembers(row: LabelledFragments): string {
  return row.fields_json + renderMembers(longFields, row) + row.labels_json
}

/** `labelledMembers` and then more fragments, joined in SQL, because each column that is read has a cost. */
export function labelledInSql(...more: readonly (keyof IssueRow)[]): RawBuilder<string> {
  const long = LONG_COLUMNS.map((name) => {
    const [column, lead] = [sql.ref(name), sql.lit(`,"${name}":`)]
    if (longFields[name].type === 'array')
      return sql`case when ${column} <> '[]' then ${lead} || ${column} end`
    return sql`case when ${column} <> '' then ${lead} || ${db.fn('json_quote', [sql`cast(${column} as text)`])} end`
  })
  const fragments = [sql`fields_json`, ...long, ...['labels_json', ...more].map((name) => sql.ref(name))]
  return sql`concat(${sql.join(fragments)})`
}

export function bareIssue(row: LabelledFragments): Json<Issue> {
  return joinMembers(row.fields_json + renderMembers(longFields, row))
}

export function labelledIssue(row: LabelledFragments): Json<Issue> {
  return joinMembers(labelledMembers(row))
}

export function issueWithEdges(row: IssueRow): Json<Issue> {
  return joinMembers(labelledMembers(row) + row.edges_json)
}

export function listedIssue(row: IssueRow): Json<IssueWithCounts> {
  return joinMembers(labelledMembers(row) + row.edges_json + row.counts_json)
}

/** An issue as the journal and snapshots show it. */
export function issueSnapshot(row: LabelledFragments & Pick<IssueRow, 'is_blocked'>): Json<Issue> {
  return joinMembers(labelledMembers(row) + renderMembers(blockedMembers, row))
}
