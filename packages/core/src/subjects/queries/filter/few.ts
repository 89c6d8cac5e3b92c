// Some filters name few issues, which an index lists. Those are looked up and sorted, where a walk would scan.

import { type Expression, sql } from 'kysely'
import { type Query, statement } from '../../../db/query.ts'
import { bounds } from '../../../transactions/bounds.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { wideInteger } from './clause.ts'

type Ids = { id: string }

/** For a statement that stops at one more than a few. */
export interface Few {
  most: number
}

export const few = (): Few => ({ most: bounds.fewRows + 1 })
export const upTo = ({ most }: Few): Expression<unknown> => sql`limit ${wideInteger(most)}`

// The conditions of the indexes `claims` and `set_aside`.
const CLAIMED = sql`select id from issues where status = 'in_progress'`
const SET_ASIDE = sql`select id from issues
  where status <> 'closed' and status <> 'in_progress' and (status <> 'open' or assignee <> '')`

const selectClaimed = statement((args: Few) => sql<Ids>`${CLAIMED} ${upTo(args)}`)
const selectSetAside = statement((args: Few) => sql<Ids>`${SET_ASIDE} ${upTo(args)}`)
const selectEither = statement((args: Few) => sql<Ids>`${CLAIMED} union all ${SET_ASIDE} ${upTo(args)}`)
const selectAssigned = statement(
  (args: Few & { assignee: string }) => sql<Ids>`
    ${CLAIMED} and assignee = ${args.assignee} union all ${SET_ASIDE} and assignee = ${args.assignee} ${upTo(args)}`,
)

/** Nothing, if they are more than a few. */
export async function fewOf(reader: Reader, query: Query<Ids>): Promise<string[] | undefined> {
  const rows = await reader.all(query)
  return rows.length > bounds.fewRows ? undefined : rows.map(({ id }) => id)
}

/** The assignee's issues that are not closed. */
export function fewAssignedTo(reader: Reader, assignee: string): Promise<string[] | undefined> {
  return fewOf(reader, selectAssigned({ ...few(), assignee }))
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
  return fewOf(reader, select(few()))
}
