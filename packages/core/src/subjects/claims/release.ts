import { invalid, StrandError } from '@strand/common'
import type { IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { embed, toJson } from '../../model/answer.ts'
import { requireActor, sameActor } from '../../model/issue/actors.ts'
import { optionalLine } from '../../model/issue/content.ts'
import { NO_LEASE } from '../../model/issue/lease.ts'
import { labelledIssue } from '../../model/issue/views.ts'
import { requireNotBlank } from '../../model/text.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Write } from '../../transactions/write.ts'
import { type Edit, editFields } from '../issues/edit.ts'
import { requireGuardsHold } from '../issues/guards.ts'
import { requireNotOusted } from './claim.ts'

export interface ReleaseIssueRequest {
  id: string
  actor: string
  expected_assignee?: string
  force?: boolean
  reason?: string
}

export const releaseIssue = defineWrite(
  'issue.release',
  async (write, request: ReleaseIssueRequest) => {
    const { expected_assignee, force } = request
    const actor = requireActor(request.actor)
    const comment = optionalLine('reason', request.reason)
    if (expected_assignee !== undefined) requireNotBlank('expected_assignee', expected_assignee)
    if (expected_assignee !== undefined && force)
      throw invalid('force', 'cannot be combined with expected_assignee')

    const row = await write.issues.get(request.id)
    if (row.category !== 'active' && row.status !== 'in_progress') {
      throw new StrandError('not_releasable', `${row.id} is ${row.status}`)
    }
    requireGuardsHold(row, { expected_assignee })
    if (!row.assignee) throw new StrandError('not_releasable', `Nobody holds ${row.id}`)
    if (expected_assignee === undefined && !force && !sameActor(row.assignee, actor)) {
      throw new StrandError('already_claimed', `${row.id} is already claimed by ${row.assignee}`)
    }
    if (!force) requireNotOusted(write, row, actor, { expected_assignee })

    await freeIssue(write, row, { actor, event: 'unclaimed', comment })
    return toJson({ issue: embed(labelledIssue(row)), changed: true, revision: row.revision })
  },
  { foresee: foreseeIssue },
)

/** Ends a claim and leaves the work open for the next taker. */
export async function freeIssue(write: Write, row: IssueRow, edit: Edit): Promise<void> {
  const status = row.category === 'active' ? row.status : 'open'
  await editFields(write, row, { status, assignee: '', started_at: null, ...NO_LEASE }, edit)
  recordEvent(write, 'update', row, { actor: edit.actor })
}
