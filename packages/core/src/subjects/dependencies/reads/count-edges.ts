import { invalid } from '@strand/common'
import { sql } from 'kysely'
import { oneOf, statement } from '../../../db/query.ts'
import { type Json, toJson } from '../../../model/answer.ts'
import { groupRows } from '../../../model/group-rows.ts'
import { defineRead } from '../../../transactions/operation.ts'
import { requireChoice } from '../../queries/filter/arguments.ts'
import { edgeTypeFilter, requireAnchors, statusesOf } from './anchors.ts'
import { type Direction, eachDirection } from './direction.ts'

export interface CountEdgesInput {
  issue_id: readonly string[]
  direction: Direction
  type?: readonly string[]
  /** Of the dependents. */
  status?: string
}

export interface EdgeCounts {
  anchors: { id: string; count: number; missing: boolean }[]
}

const selectCounts = eachDirection(({ near }) =>
  statement(
    (args: { ids: string[]; status: string }) => sql<{ id: string; type: string; total: number }>`
      select ${sql.ref(near)} as id, edge.type, count(*) as total from edges edge
      where ${oneOf(near, args.ids)} and (${args.status} = '' or exists (
        select 1 from issues where issues.id = edge.issue_id and issues.status = ${args.status}))
      group by 1, 2`,
  ),
)

export const countDependencyEdges = defineRead<CountEdgesInput, Json<EdgeCounts>>({
  async run(reader, { issue_id, direction, type, status = '' }) {
    const ids = requireAnchors(issue_id)
    const select = requireChoice('direction', direction, selectCounts)
    const keeps = edgeTypeFilter(type)
    if (status && direction === 'out') throw invalid('status', 'may be given only with direction=in')
    const held = await statusesOf(reader, ids, direction)
    const counts = await reader.all(select({ ids: [...held.keys()], status }))
    const countsOf = groupRows(counts.filter(keeps), 'id')
    const sum = (id: string): number =>
      (countsOf.get(id) ?? []).reduce((count, { total }) => count + total, 0)
    return toJson({ anchors: ids.map((id) => ({ id, count: sum(id), missing: !held.has(id) })) })
  },
})
