import { type ErrorCode, type ErrorFacts, invalid, type StrandError } from '@strand/common'
import type { IssueRow } from '../../db/schema.ts'
import { embed, toJson } from '../../model/answer.ts'
import { namesNoIssue, restating } from '../../model/errors.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { optionalLine } from '../../model/issue/content.ts'
import { issueWithEdges } from '../../model/issue/views.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Write } from '../../transactions/write.ts'
import { claim } from '../claims/claim.ts'
import { addEdge, outgoingEdges, removeEdge } from '../dependencies/edges.ts'
import { newVersion } from './edit.ts'
import { requireGuardsHold } from './guards.ts'
import { requireLabels } from './labels.ts'
import { applyPatch, checkPatch, type FieldPatch, type PatchPolicy, requireNotEmpty } from './patch.ts'

export interface IssuePatch extends FieldPatch {
  labels?: readonly string[]
  add_labels?: readonly string[]
  remove_labels?: readonly string[]
  /** Replaces every parent; '' leaves none. */
  parent_id?: string
}

export interface UpdateIssueRequest extends PatchPolicy {
  id: string
  actor: string
  patch: IssuePatch
  /** Claim the issue for the actor first, in the same write. */
  claim?: boolean
}

const MEMBER_AT_FAULT: Partial<Record<ErrorCode, string>> = {
  already_claimed: 'patch.assignee',
  not_closable: 'patch.status',
}

export const updateIssue = defineWrite(
  'issue.update',
  async (write, request: UpdateIssueRequest) => {
    const { patch, reason } = request
    const actor = requireActor(request.actor)
    optionalLine('reason', reason)
    if (!request.claim) requireNotEmpty(patch)
    for (const member of ['labels', 'add_labels', 'remove_labels'] as const)
      requireLabels(`patch.${member}`, patch[member])
    if (patch.parent_id === request.id) throw invalid('patch.parent_id', 'must differ from the issue itself')
    const labels = { replace: patch.labels, add: patch.add_labels, remove: patch.remove_labels }
    const checked = await checkPatch(patch, labels, request)

    const row = await write.issues.get(request.id)
    requireGuardsHold(row, request)
    const claimed = request.claim === true && (await claim(write, row, actor, reason))
    const patched = await restating(blameMember, () => applyPatch(write, row, checked, actor))
    const { parent_id } = patch
    const moved =
      parent_id !== undefined &&
      (await restating(
        () => ({ param: 'patch.parent_id' }),
        () => reparent(write, row, parent_id, actor, reason),
      ))
    return toJson({
      issue: embed(issueWithEdges(row)),
      changed: claimed || patched || moved,
      revision: row.revision,
      already_claimed: request.claim ? !claimed : undefined,
    })
  },
  { foresee: foreseeIssue },
)

function blameMember({ code, facts }: StrandError): ErrorFacts {
  const isAboutClaim = facts.reason === 'former_holder' || facts.reason === 'locked'
  return { param: isAboutClaim ? undefined : (MEMBER_AT_FAULT[code] ?? facts.param) }
}

async function reparent(
  write: Write,
  row: IssueRow,
  parent: string,
  actor: string,
  reason?: string,
): Promise<boolean> {
  if (parent && !(await write.issues.find(parent))) throw namesNoIssue('patch.parent_id', parent)
  const links = (await outgoingEdges(write, row)).filter(({ type }) => type === 'parent-child')
  const obsolete = links.filter(({ depends_on_id }) => depends_on_id !== parent)
  const isNew = parent !== '' && obsolete.length === links.length
  if (obsolete.length === 0 && !isNew) return false

  write.issues.set(row, newVersion(write, row))
  for (const link of obsolete) await removeEdge(write, link, actor, reason)
  if (isNew)
    await addEdge(write, { issue_id: row.id, depends_on_id: parent, type: 'parent-child' }, actor, reason)
  return true
}
