import { BLOCKER_EDGES } from '@strand/common'
import { type RawBuilder, sql } from 'kysely'
import { db, literals, statement } from '../../db/query.ts'
import type { EdgeRow, IssueRow } from '../../db/schema.ts'
import type { Write } from '../../transactions/write.ts'
import type { Arc } from './closing-arcs.ts'

/** A cycle among these could never be worked off. */
export const SCHEDULING_TYPES: readonly string[] = [...BLOCKER_EDGES, 'parent-child']

/** `union` visits each issue once, so diamonds and imported cycles cost no more than their size. */
function reaches(types: readonly string[], from: string, to: string): RawBuilder<unknown> {
  return sql`
    with recursive reached(id) as (
      select id from issues where id = ${from}
      union
      select edge.depends_on_id from reached cross join edges edge
      where edge.issue_id = reached.id and edge.type in (${sql.join(types.map((type) => sql.lit(type)))}))
    select 1 as found from reached where id = ${to} limit 1`
}

type Ends = { from: string; to: string }

const findSchedulingPath = statement((args: Ends) => reaches(SCHEDULING_TYPES, args.from, args.to))
const findAncestry = statement((args: Ends) => reaches(['parent-child'], args.from, args.to))
const findInertEdge = statement(() =>
  db.selectFrom('edges').select('issue_id').where('inert', '=', sql.lit(1)).limit(1),
)

export async function waitsOnTransitively(write: Write, from: IssueRow, to: IssueRow): Promise<boolean> {
  if (from.outgoing_count === 0 || to.incoming_count === 0) return false
  return (await write.first(findSchedulingPath({ from: from.id, to: to.id }))) !== undefined
}

export async function descendsFrom(write: Write, row: IssueRow, ancestor: IssueRow): Promise<boolean> {
  if (!row.parent || ancestor.incoming_count === 0) return false
  return (await write.first(findAncestry({ from: row.id, to: ancestor.id }))) !== undefined
}

export type InnerEdge = Arc & Pick<EdgeRow, 'type' | 'inert' | 'created_at' | 'created_by'>

/** Only an edge with another before it and another after it can lie on a cycle, and few have both. */
export function innerEdges(): RawBuilder<InnerEdge> {
  return sql`
    select issue_id as source, depends_on_id as target, type, inert, created_at, created_by from edges
    where type in ${literals(SCHEDULING_TYPES)}
      and exists (select 1 from edges onward where onward.issue_id = edges.depends_on_id)
      and exists (select 1 from edges earlier where earlier.depends_on_id = edges.issue_id)
    order by 1, 2`
}

/** Selects the blocking edges that point at their own source, or at a descendant of it. */
export const edgesIntoOwnSubtree: RawBuilder<{ issue_id: string; depends_on_id: string }> = sql`
  with recursive climb(issue_id, depends_on_id, reached) as (
    select issue_id, depends_on_id, depends_on_id from edges edge
    where type in ${literals(BLOCKER_EDGES)} and (issue_id = depends_on_id or exists (
      select 1 from edges link where link.depends_on_id = edge.issue_id and link.type = 'parent-child'))
    union
    select climb.issue_id, climb.depends_on_id, link.depends_on_id from climb cross join edges link
    where link.issue_id = climb.reached and link.type = 'parent-child' and climb.reached <> climb.issue_id)
  select issue_id, depends_on_id from climb where reached = issue_id`

/** Only an import can store such an edge. Were it to block, the child could never be ready. */
export function markInertEdges(write: Write): void {
  write.workload.expectLong()
  write.change(db.updateTable('edges').set({ inert: 0 }).where('inert', '=', sql.lit(1)))
  write.change(sql`update edges set inert = 1 where (issue_id, depends_on_id) in (${edgesIntoOwnSubtree})`)
}

/** Call once parent edges are gone. Returns the sources of edges that may have begun to block. */
export async function reviewInertEdges(write: Write): Promise<string[]> {
  if (!(await write.first(findInertEdge({})))) return []
  const sources = await write.all(db.selectFrom('edges').select('issue_id').where('inert', '=', sql.lit(1)))
  markInertEdges(write)
  return sources.map(({ issue_id }) => issue_id)
}
