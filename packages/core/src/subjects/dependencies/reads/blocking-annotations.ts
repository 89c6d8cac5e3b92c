import { sql } from 'kysely'
import { db, oneOf, statement } from '../../../db/query.ts'
import { embed, type Json, toJson } from '../../../model/answer.ts'
import { groupRows } from '../../../model/group-rows.ts'
import { type IssueBlocking, issueBlocking } from '../../../model/records/reports.ts'
import { render } from '../../../model/records/shape.ts'
import { defineRead } from '../../../transactions/operation.ts'
import { expectRows } from '../../../transactions/quick-reader.ts'
import { requireAnchors } from './anchors.ts'

const selectAnchors = statement((args: { ids: string[] }) =>
  db
    .selectFrom('issues')
    .select(['id', 'category', 'is_blocked', 'outgoing_count', 'dependent_count'])
    .where(oneOf('id', args.ids)),
)

// A target that the workspace does not hold has no status, so it is not done.
const selectOpenTargets = statement(
  (args: { ids: string[] }) => sql<{ id: string; target: string; type: string }>`
    select issue_id as id, depends_on_id as target, type from edges
    where ${oneOf('issue_id', args.ids)} and type in ('blocks', 'parent-child')
      and not exists (select 1 from issues where issues.id = edges.depends_on_id and issues.category = 'done')
    order by 1, 2`,
)

const selectBlocked = statement(
  (args: { ids: string[] }) => sql<{ id: string; source: string }>`
    select depends_on_id as id, issue_id as source from edges
    where ${oneOf('depends_on_id', args.ids)} and type = 'blocks'
    order by 1, 2`,
)

export const listBlockingAnnotations = defineRead<
  { issue_id: readonly string[]; is_blocked?: boolean },
  Json<{ items: IssueBlocking[] }>
>({
  async run(reader, input) {
    const ids = requireAnchors(input.issue_id)
    const anchors = await reader.all(selectAnchors({ ids }))
    expectRows(
      reader,
      anchors.reduce((sum, row) => sum + row.outgoing_count + row.dependent_count, 0),
    )
    const unfinished = anchors.flatMap(({ id, category }) => (category === 'done' ? [] : id))
    const targetsOf = groupRows(await reader.all(selectOpenTargets({ ids })), 'id')
    const blockedBy = groupRows(await reader.all(selectBlocked({ ids: unfinished })), 'id')
    const annotate = (id: string): Json<IssueBlocking> => {
      const targets = targetsOf.get(id) ?? []
      return render(issueBlocking, {
        id,
        blocked_by: targets.filter(({ type }) => type === 'blocks').map(({ target }) => target),
        blocks: (blockedBy.get(id) ?? []).map(({ source }) => source),
        parent: targets.find(({ type }) => type === 'parent-child')?.target,
        is_blocked: input.is_blocked ? anchors.find((anchor) => anchor.id === id)?.is_blocked : undefined,
      })
    }
    return toJson({ items: ids.map((id) => embed(annotate(id))) })
  },
})
