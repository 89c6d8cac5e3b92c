import { v7 as uuid } from 'uuid'
import { recordEvent } from '../../logs/journal/record.ts'
import { embed, toJson } from '../../model/answer.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { nextTimeOn } from '../../model/issue/clock.ts'
import { type Reasoned, reasonOf } from '../../model/issue/content.ts'
import { issueWithEdges } from '../../model/issue/views.ts'
import { isDone } from '../../model/settings/vocabulary.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import { editFields } from './edit.ts'
import { type Revision, requireGuardsHold } from './guards.ts'

export interface ReopenIssueRequest extends Reasoned {
  id: string
  actor: string
  expected_version?: Revision
}

export const NOT_CLOSED = { closed_at: null, close_reason: '', closed_by_session: '' } as const

export const reopenIssue = defineWrite(
  'issue.reopen',
  async (write, request: ReopenIssueRequest) => {
    const actor = requireActor(request.actor)
    const reason = reasonOf(request)
    const row = await write.issues.get(request.id)
    requireGuardsHold(row, request)

    const already_open = !isDone(write.settings, row.status)
    if (!already_open) {
      if (reason) {
        const comment = {
          id: uuid(),
          author: actor,
          text: reason,
          created_at: nextTimeOn(row, write.now),
          source: 'audit',
        } as const
        recordEvent(write, 'comment', row, { actor, comment })
      }
      const fields = { status: 'open', defer_until: null, ...NOT_CLOSED }
      await editFields(write, row, fields, { actor, event: 'reopened', new_value: reason, comment: reason })
      recordEvent(write, 'update', row, { actor })
    }
    return toJson({ issue: embed(issueWithEdges(row)), already_open, revision: row.revision })
  },
  { foresee: foreseeIssue },
)
