import { StrandError } from '@strand/common'
import type { IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { embed, toJson } from '../../model/answer.ts'
import { issueNotFound } from '../../model/errors.ts'
import { requireActor, sameActor } from '../../model/issue/actors.ts'
import { isHeldBy, isOusted, madeTheClaim } from '../../model/issue/custody.ts'
import { freshLease } from '../../model/issue/lease.ts'
import { bareIssue } from '../../model/issue/views.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Write } from '../../transactions/write.ts'
import { editFields } from '../issues/edit.ts'
import type { Guards } from '../issues/guards.ts'
import { wakeDeferred } from '../ready/wake-deferred.ts'
import { requireLocksFree } from './locks.ts'

export interface ClaimIssueRequest {
  id: string
  actor: string
  auto_reclaim?: boolean
  resume?: boolean
}

export const claimIssue = defineWrite(
  'issue.claim',
  async (write, request: ClaimIssueRequest) => {
    const actor = requireActor(request.actor)
    const row = await write.issues.get(request.id)
    // A wisp gets no lease, so it is handed out only to those who ask claimNext for wisps.
    if (row.wisp) throw issueNotFound(row.id)
    const resumes = request.resume === true && isHeldBy(row, actor)
    if (resumes) write.issues.set(row, { claim_mark: write.mark })
    const already_claimed = resumes || !(await claim(write, row, actor))
    if (request.auto_reclaim) write.issues.set(row, { auto_reclaim: 1 })
    return toJson({ issue: embed(bareIssue(row)), already_claimed })
  },
  { foresee: foreseeIssue },
)

/** Says false if the actor holds the issue already. */
export async function claim(write: Write, row: IssueRow, actor: string, reason?: string): Promise<boolean> {
  if (isHeldBy(row, actor)) {
    repeatClaim(write, row)
    return false
  }
  if (isAssignedToAnother(write, row, actor)) throw alreadyClaimed(row)
  if (row.status === 'deferred') await wakeDeferred(write)
  if (write.settings.statuses.get(row.status) !== 'active') {
    throw new StrandError('not_claimable', `${row.id} is ${row.status}, and so not claimable`, {
      issue_status: row.status,
    })
  }
  await requireLocksFree(write, row)
  await takeIssue(write, row, actor, reason)
  return true
}

/** An actor that was named on purpose speaks for every agent with that name, and so can resume their work. */
function repeatClaim(write: Write, row: IssueRow): void {
  if (madeTheClaim(write, row)) return
  const { id, assignee, status: issue_status } = row
  if (write.mark) {
    const message = `${id} is already claimed by ${assignee}, which may be another agent with your name`
    throw new StrandError('already_claimed', message, { assignee, issue_status, reason: 'shared_name' })
  }
  write.issues.set(row, { claim_mark: '' })
}

/** Gives an issue to an actor who is known to be allowed it. */
export async function takeIssue(write: Write, row: IssueRow, actor: string, reason?: string): Promise<void> {
  const fields = { status: 'in_progress', assignee: actor, started_at: row.started_at ?? write.now }
  if (!row.wisp) Object.assign(fields, freshLease(write), { lease_granted_node: write.node })
  await editFields(write, row, fields, {
    actor,
    event: 'claimed',
    comment: reason,
  })
  recordEvent(write, 'update', row, { actor })
}

export function isAssignedToAnother({ settings }: Write, { assignee }: IssueRow, actor: string): boolean {
  return assignee !== '' && !settings.pools.has(assignee) && !sameActor(assignee, actor)
}

/** Refuses a former holder who has not shown, by a guard, that it knows whose the issue is now. */
export function requireNotOusted(
  write: Write,
  row: IssueRow,
  actor: string,
  { expected_assignee, expected_version }: Guards = {},
  code: 'already_claimed' | 'not_closable' = 'already_claimed',
): void {
  if (expected_assignee !== undefined || expected_version !== undefined || !isOusted(write, row, actor))
    return
  const { id, assignee, status: issue_status } = row
  const successor = sameActor(assignee, actor) ? `another agent named ${assignee}` : assignee
  const message = `${id} was taken from ${actor}, and is already claimed by ${successor}`
  throw new StrandError(code, message, { assignee, issue_status, reason: 'former_holder' })
}

export function alreadyClaimed({ id, assignee, status }: IssueRow): StrandError {
  return new StrandError('already_claimed', `${id} is already claimed by ${assignee}`, {
    assignee,
    issue_status: status,
  })
}
