// Some filters name few issues, which an index lists. Those are looked up and sorted, where a walk would scan.

import { sql } from 'kysely'
import { type Query, statement } from '../../../db/query.ts'
import { FEW_ROWS } from '../../../transactions/bounds.ts'
import type { Reader } from '../../../transactions/reader.ts'

type Ids = { id: string }

export const LIMIT_TO_FEW = sql`limit ${sql.lit(FEW_ROWS + 1)}`
// The conditions of the indexes `claims` and `set_aside`.
const CLAIMED = sql`select id from issues where status = 'in_progress'`
const SET_ASIDE = sql`select id from issues
  where status <> 'closed' and status <> 'in_progress' and (status <> 'open' or assignee <> '')`

const selectClaimed = statement(() => sql<Ids>`${CLAIMED} ${LIMIT_TO_FEW}`)
const selectSetAside = statement(() => sql<Ids>`${SET_ASIDE} ${LIMIT_TO_FEW}`)
const selectEither = statement(() => sql<Ids>`${CLAIMED} union all ${SET_ASIDE} ${LIMIT_TO_FEW}`)
const selectAssigned = statement(
  ({ assignee }: { assignee: string }) => sql<Ids>`
    ${CLAIMED} and assignee = ${assignee} union all ${SET_ASIDE} and assignee = ${assignee} ${LIMIT_TO_FEW}`,
)

/** Nothing, if they are more than a few. */
export async function fewOf(reader: Reader, query: Query<Ids>): Promise<string[] | undefined> {
  const rows = await reader.all(query)
  return rows.length > FEW_ROWS ? undefined : rows.map(({ id }) => id)
}

/** The assignee's issues that are not closed. */
export function fewAssignedTo(reader: Reader, assignee: string): Promise<string[] | undefined> {
  return fewOf(reader, selectAssigned({ assignee }))
}

/** The issues in these statuses, and perhaps others. Those that are open or closed are never few. */
export async function fewIn(reader: Reader, statuses: readonly string[]): Promise<string[] | undefined> {
  if (statuses.length === 0 || statuses.some((name) => ['all', 'open', 'closed'].includes(name)))
    return undefined
  const isClaim = (name: string): boolean => name === 'in_progress'
  const select = statuses.every(isClaim)
    ? selectClaimed
    : statuses.some(isClaim)
      ? selectEither
      : selectSetAside
  return fewOf(reader, select({}))
}
