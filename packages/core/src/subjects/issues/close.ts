import type { IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { embed, toJson } from '../../model/answer.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { optionalLine, type Reasoned, reasonOf } from '../../model/issue/content.ts'
import { NO_LEASE } from '../../model/issue/lease.ts'
import { issueWithEdges } from '../../model/issue/views.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Write } from '../../transactions/write.ts'
import { requireNotOusted } from '../claims/claim.ts'
import { holdClose } from '../runs/held-close.ts'
import { countOpenChildren, requireClosable, requireOwn } from './close-policy.ts'
import { type Edit, editFields } from './edit.ts'
import { type Guards, requireGuardsHold } from './guards.ts'

export interface Closing extends Reasoned, Guards {
  session?: string
  force?: boolean
  /** Also refuse an issue that is pinned, or assigned to someone else. */
  check_ownership?: boolean
}

export interface CloseIssueRequest extends Closing {
  id: string
  actor: string
}

export interface Closed {
  row: IssueRow
  already_closed: boolean
  open_children: number
}

export const closeIssue = defineWrite(
  'issue.close',
  async (write, request: CloseIssueRequest) => {
    const { row, ...outcome } = await close(write, request.id, request, requireActor(request.actor))
    return toJson({ issue: embed(issueWithEdges(row)), ...outcome, revision: row.revision })
  },
  { foresee: foreseeIssue },
)

/** The first close wins. Every refusal comes before any change, which lets a batch carry on past one. */
export async function close(write: Write, id: string, closing: Closing, actor: string): Promise<Closed> {
  const close_reason = reasonOf(closing)
  const closed_by_session = optionalLine('session', closing.session)
  const row = await write.issues.get(id)
  requireGuardsHold(row, closing)
  const open_children = closing.force ? await countOpenChildren(write, row) : 0
  if (row.status === 'closed') return { row, already_closed: true, open_children }
  if (!closing.force) {
    requireNotOusted(write, row, actor, closing, 'not_closable')
    if (closing.check_ownership) requireOwn(write, row, actor)
    await requireClosable(write, row)
  }
  if (!holdClose(write, row, actor, close_reason))
    await markClosed(write, row, { close_reason, closed_by_session }, { actor })
  return { row, already_closed: false, open_children }
}

/** For an issue that is known to be closable. */
export async function markClosed(
  write: Write,
  row: IssueRow,
  why: { close_reason: string; closed_by_session?: string },
  { actor, log }: Pick<Edit, 'actor' | 'log'>,
): Promise<void> {
  const { close_reason } = why
  const fields = { status: 'closed', closed_at: write.now, ...why, ...NO_LEASE }
  await editFields(write, row, fields, {
    actor,
    log,
    event: 'closed',
    new_value: close_reason,
    comment: close_reason,
  })
  recordEvent(write, 'close', row, { actor })
}
