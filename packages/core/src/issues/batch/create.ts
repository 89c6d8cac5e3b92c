import { asInvalid, restating, within } from '../../errors.ts'
import { embed, toJson } from '../../json/rendered.ts'
import type { Issue } from '../../records/issue.ts'
import { defineWrite } from '../../store/operation.ts'
import { requireActor } from '../actors.ts'
import { insertIssueWithEdges, type NewIssueWithEdges } from '../create.ts'
import { issueWithEdges } from '../views.ts'

export interface BatchCreateRequest {
  actor: string
  items: readonly NewIssueWithEdges[]
}

export const batchCreateIssues = defineWrite(
  'issue.batchCreate',
  async (write, request: BatchCreateRequest) => {
    const actor = requireActor(request.actor)
    const items: Issue[] = []
    for (const [index, item] of request.items.entries()) {
      const row = await restating(within(`items[${index}]`), () =>
        insertIssueWithEdges(write, item, actor).catch(asInvalid('dependency_cycle', 'dependencies')),
      )
      items.push(embed(issueWithEdges(row)))
    }
    return toJson({ items })
  },
)
