import { issueNotFound, StrandError } from '../errors.ts'
import { recordEvent } from '../journal/record.ts'
import { embed, toJson } from '../json/rendered.ts'
import type { IssueRow } from '../storage/schema.ts'
import { defineWrite } from '../store/operation.ts'
import type { Write } from '../store/write.ts'
import { requireActor, sameActor } from './actors.ts'
import { editFields } from './edit.ts'
import { freshLease, isHeldBy } from './lease.ts'
import { bareIssue } from './views.ts'

export interface ClaimIssueRequest {
  id: string
  actor: string
}

export const claimIssue = defineWrite('issue.claim', async (write, request: ClaimIssueRequest) => {
  const actor = requireActor(request.actor)
  const row = await write.issues.get(request.id)
  // A wisp gets no lease, so it is handed out only to those who ask claimNext for wisps.
  if (row.wisp) throw issueNotFound(row.id)
  const already_claimed = !(await claim(write, row, actor))
  return toJson({ issue: embed(bareIssue(row)), already_claimed })
})

/** Says false, and changes nothing, if the actor holds the issue already. */
export async function claim(write: Write, row: IssueRow, actor: string, reason?: string): Promise<boolean> {
  if (isHeldBy(row, actor)) return false
  if (isAssignedToAnother(write, row, actor)) throw alreadyClaimed(row)
  if (write.settings.statuses.get(row.status) !== 'active') {
    throw new StrandError('not_claimable', `${row.id} is ${row.status}`, { issue_status: row.status })
  }
  await takeIssue(write, row, actor, reason)
  return true
}

/** Gives an issue to an actor who is known to be allowed it. */
export async function takeIssue(write: Write, row: IssueRow, actor: string, reason?: string): Promise<void> {
  const fields = { status: 'in_progress', assignee: actor, started_at: row.started_at ?? write.now }
  await editFields(write, row, row.wisp ? fields : Object.assign(fields, freshLease(write)), {
    actor,
    event: 'claimed',
    comment: reason,
  })
  recordEvent(write, 'update', row, { actor })
}

export function isAssignedToAnother({ settings }: Write, { assignee }: IssueRow, actor: string): boolean {
  return assignee !== '' && !settings.pools.has(assignee) && !sameActor(assignee, actor)
}

export function alreadyClaimed({ id, assignee, status }: IssueRow): StrandError {
  return new StrandError('already_claimed', `${id} is held by ${assignee}`, {
    assignee,
    issue_status: status,
  })
}
