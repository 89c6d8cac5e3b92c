import { StrandError } from '@strand/common'
import type { IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { toJson } from '../../model/answer.ts'
import { requireActor, sameActor } from '../../model/issue/actors.ts'
import { freshLease } from '../../model/issue/lease.ts'
import { formatInstant } from '../../model/time.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import { alreadyClaimed, requireNotOusted } from './claim.ts'

export interface HeartbeatRequest {
  id: string
  actor: string
  /** Default: true. */
  auto_reclaim?: boolean
  expected_mark?: string
}

/** Moves only the lease: no revision, no `updated_at`, and no journal record unless there was no lease. */
export const heartbeatIssue = defineWrite(
  'issue.heartbeat',
  async (write, request: HeartbeatRequest) => {
    const actor = requireActor(request.actor)
    const row = await write.issues.get(request.id)
    requireNotOusted(write, row, actor)
    requireLeaseHolder(row, actor)
    if ((request.expected_mark ?? row.claim_mark) !== row.claim_mark) throw alreadyClaimed(row)

    const rearmed = row.lease_expires_at === null
    const { heartbeat_at, lease_expires_at } = freshLease(write)
    write.issues.set(row, {
      heartbeat_at,
      lease_expires_at,
      auto_reclaim: request.auto_reclaim === false ? 0 : 1,
    })
    if (rearmed) {
      write.issues.set(row, { lease_granted_node: write.node })
      recordEvent(write, 'update', row, { actor })
    }

    const lease = {
      id: row.id,
      heartbeat_at: formatInstant(heartbeat_at),
      lease_expires_at: formatInstant(lease_expires_at),
    }
    write.operation.actor ??= actor
    write.operation.leases = [...(write.operation.leases ?? []), lease]
    write.tag('table:issues', `issue:${row.id}`)
    return toJson({ ...lease, holder: row.assignee, rearmed })
  },
  { keepsResult: false, foresee: foreseeIssue },
)

function requireLeaseHolder(row: IssueRow, actor: string): void {
  const { id, status: issue_status } = row
  if (row.wisp)
    throw new StrandError('lease_not_held', `${id} is a wisp, which has no lease`, {
      issue_status,
      reason: 'ephemeral',
    })
  if (issue_status !== 'in_progress' || !row.assignee) {
    throw new StrandError('lease_not_held', `Nobody is working on ${id}, which is ${issue_status}`, {
      issue_status,
    })
  }
  if (!sameActor(row.assignee, actor)) throw alreadyClaimed(row)
}
