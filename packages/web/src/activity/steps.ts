import type { EventRecord, Issue } from '@strand/client'
import { changedFields, draftOf, FIELD_NAMES } from '../issue/draft.ts'

/** One journal record, in words. */
export interface Step {
  readonly verb: string
  readonly id: string
  readonly detail?: string
}

/** Updates `issues`, which holds each issue as it was before these records. */
export function stepsOf(records: readonly EventRecord[], issues: Map<string, Issue>): Step[] {
  const steps = records.map((record) => {
    const step = stepOf(record, issues.get(record.issue_id))
    if (record.issue) issues.set(record.issue_id, record.issue)
    else issues.delete(record.issue_id)
    return { step, derived: !record.actor }
  })
  // What the actor did comes before what followed from it.
  return steps.sort((a, b) => Number(a.derived) - Number(b.derived)).map(({ step }) => step)
}

function stepOf({ op, issue_id: id, issue, dep, comment, actor }: EventRecord, before?: Issue): Step {
  if (op === 'create') return { verb: 'created', id }
  if (op === 'close') return { verb: 'closed', id, detail: issue?.close_reason }
  if (op === 'comment') return { verb: 'commented', id, detail: comment?.text }
  if (dep) return { verb: op === 'dep_add' ? 'linked' : 'unlinked', id, detail: `${dep.kind}: ${dep.target}` }
  if (!issue) return { verb: 'deleted', id }
  if (!actor) return { verb: issue.is_blocked ? 'blocked' : 'unblocked', id }
  const verb = verbForUpdate(issue, before)
  const fields = verb === 'updated' && before ? changedFields(draftOf(before), draftOf(issue)) : []
  return { verb, id, detail: fields.map((field) => FIELD_NAMES[field]).join(', ') }
}

function verbForUpdate(issue: Issue, before?: Issue): string {
  const justStarted = before ? before.status !== 'in_progress' : issue.started_at === issue.updated_at
  if (issue.status === 'in_progress' && justStarted) return 'claimed'
  if (!before || before.status === issue.status) return 'updated'
  if (before.status === 'closed') return 'reopened'
  if (issue.status === 'closed' || issue.status === 'deferred') return issue.status
  return before.status === 'in_progress' && !issue.assignee ? 'released' : 'updated'
}
