import { sql } from 'kysely'
import { statement } from '../../../db/query.ts'
import type { Answer } from '../../../model/answer.ts'
import { issueNotFound } from '../../../model/errors.ts'
import { labelledInSql } from '../../../model/issue/views.ts'
import {
  type IssueWithDependencyMetadata,
  issueWithDependencyMetadata,
  neighbourMembers,
} from '../../../model/records/issue.ts'
import { joinMembers, render, renderMembers } from '../../../model/records/shape.ts'
import { defineRead } from '../../../transactions/operation.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { requireChoice } from '../../queries/filter/arguments.ts'
import { joinAnswer, type List, listOf } from '../../queries/listing/lists.ts'
import { edgeTypeFilter, statusesOf } from './anchors.ts'
import { type Direction, eachDirection } from './direction.ts'

export interface ListRelatedInput {
  id: string
  direction: Direction
  type?: readonly string[]
}

const selectNeighbours = eachDirection(({ near, far }) =>
  statement(
    (args: { id: string }) => sql<{ members: string; type: string }>`
      select ${labelledInSql()} as members, edge.type
      from edges edge cross join issues other
      where ${sql.ref(near)} = ${args.id} and other.id = ${far}
      order by ${far}`,
  ),
)

const selectBriefDependencies = statement(
  (args: { id: string }) => sql<IssueWithDependencyMetadata>`
    select other.id, other.title, other.status, other.priority, other.issue_type,
      other.created_at, other.updated_at, edge.type as dependency_type
    from edges edge cross join issues other
    where edge.issue_id = ${args.id} and other.id = edge.depends_on_id
    order by edge.depends_on_id`,
)

/** The issues at the far end of an issue's edges, by id. An edge to an absent issue gives nothing. */
export async function neighbours(
  reader: Reader,
  id: string,
  direction: Direction,
  keeps: (edge: { type: string }) => boolean = () => true,
): Promise<List> {
  const rows = await reader.all(requireChoice('direction', direction, selectNeighbours)({ id }))
  return listOf(rows.filter(keeps), ({ members, type }) =>
    joinMembers(members + renderMembers(neighbourMembers, { dependency_type: type })),
  )
}

export async function briefDependencies(reader: Reader, id: string): Promise<List> {
  const rows = await reader.all(selectBriefDependencies({ id }))
  return listOf(rows, (row) => render(issueWithDependencyMetadata, row))
}

export const listRelatedIssues = defineRead<
  ListRelatedInput,
  Answer<{ items: IssueWithDependencyMetadata[] }>
>({
  async run(reader, { id, direction, type }) {
    const held = await statusesOf(reader, [id], direction)
    const items = await neighbours(reader, id, direction, edgeTypeFilter(type))
    if (!held.has(id)) throw issueNotFound(id)
    return joinAnswer(reader, ['{"items":[', items, ']}'])
  },
})
