import { db, oneOf, statement } from '../../../db/query.ts'
import { type Answer, toJson } from '../../../model/answer.ts'
import { groupRows } from '../../../model/group-rows.ts'
import { type Dependency, dependency } from '../../../model/records/issue.ts'
import { render } from '../../../model/records/shape.ts'
import { defineRead } from '../../../transactions/operation.ts'
import { joinAnswer, listOf } from '../../queries/listing/lists.ts'
import { edgeTypeFilter, requireAnchors, statusesOf } from './anchors.ts'

export interface ListDependenciesInput {
  issue_id: readonly string[]
  type?: readonly string[]
}

const selectEdges = statement((args: { ids: string[] }) =>
  db
    .selectFrom('edges')
    .selectAll()
    .where(oneOf('issue_id', args.ids))
    .orderBy('issue_id')
    .orderBy('depends_on_id'),
)

export const listDependencies = defineRead<
  ListDependenciesInput,
  Answer<{ items: Dependency[]; missing: string[] }>
>({
  async run(reader, input) {
    const ids = requireAnchors(input.issue_id)
    const keeps = edgeTypeFilter(input.type)
    const held = await statusesOf(reader, ids, 'out')
    const edges = await reader.all(selectEdges({ ids: [...held.keys()] }))
    const edgesOf = groupRows(edges.filter(keeps), 'issue_id')
    const items = listOf(
      ids.flatMap((id) => edgesOf.get(id) ?? []),
      (edge) => render(dependency, edge),
    )
    return joinAnswer(reader, [
      '{"items":[',
      items,
      `],"missing":${toJson(ids.filter((id) => !held.has(id)))}}`,
    ])
  },
})
