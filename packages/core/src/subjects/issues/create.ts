import { invalid } from '@strand/common'
import type { IssueRow } from '../../db/schema.ts'
import { edgeMetadataText, requireEdgeType, requireEndpoint, requireGate } from '../../model/edge-row.ts'
import { asInvalid, namesNoIssue, restating, within } from '../../model/errors.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { labelsOf } from '../../model/issue/row.ts'
import { issueWithEdges } from '../../model/issue/views.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { ReadAhead } from '../../transactions/read-ahead.ts'
import type { Write } from '../../transactions/write.ts'
import { addEdge } from '../dependencies/edges.ts'
import { foreseeRandomId } from './ids.ts'
import { insertIssue, type NewIssue } from './insert.ts'

export interface NewIssueWithEdges extends NewIssue {
  parent_id?: string
  inherit_labels_from_parent?: boolean
  dependencies?: readonly { target_id: string; type: string; reverse?: boolean; metadata?: unknown }[]
  waits_for?: { spawner_id: string; gate?: string }
  force_id_prefix?: boolean
}

export interface CreateIssueRequest extends NewIssueWithEdges {
  actor: string
}

interface PlannedEdge {
  /** The member that names the far end. */
  param: string
  other: string
  type: string
  metadata?: string
  reverse?: boolean
}

export const createIssue = defineWrite(
  'issue.create',
  async (write, request: CreateIssueRequest) => {
    const actor = requireActor(request.actor)
    const row = await restating(
      ({ code }) => (code === 'dependency_cycle' ? { param: 'dependencies' } : {}),
      () => insertIssueWithEdges(write, request, actor),
    )
    return issueWithEdges(row)
  },
  { foresee: foreseeCreate },
)

function foreseeCreate(ahead: ReadAhead, { id, parent_id, ephemeral, no_history }: CreateIssueRequest): void {
  if (parent_id) foreseeIssue(ahead, { id: parent_id })
  else if (!id) foreseeRandomId(ahead, Boolean(ephemeral || no_history))
}

export async function insertIssueWithEdges(
  write: Write,
  issue: NewIssueWithEdges,
  actor: string,
): Promise<IssueRow> {
  const edges = await planEdges(issue)
  const parent = issue.parent_id ? await write.issues.find(issue.parent_id) : undefined
  if (issue.parent_id && !parent) throw namesNoIssue('parent_id', issue.parent_id)

  const row = await insertIssue(write, issue, {
    actor,
    parent: parent?.id,
    inheritedLabels: parent && issue.inherit_labels_from_parent ? labelsOf(parent) : [],
    forceIdPrefix: issue.force_id_prefix,
  })
  for (const { param, other, reverse, type, metadata } of edges) {
    const [issue_id, depends_on_id] = reverse ? [other, row.id] : [row.id, other]
    await restating(
      ({ facts }) => (facts.param ? { param } : {}),
      () => addEdge(write, { issue_id, depends_on_id, type, metadata }, actor),
    ).catch(asInvalid('dependency_exists', param))
  }
  return row
}

async function planEdges({
  parent_id,
  dependencies = [],
  waits_for,
}: NewIssueWithEdges): Promise<PlannedEdge[]> {
  const edges: PlannedEdge[] = parent_id
    ? [{ param: 'parent_id', other: parent_id, type: 'parent-child' }]
    : []
  for (const [index, { target_id, type, reverse, metadata }] of dependencies.entries()) {
    const edge = await restating(within(`dependencies[${index}]`), () => ({
      other: requireEndpoint('target_id', target_id),
      type: requireEdgeType('type', type),
      metadata: edgeMetadataText(metadata),
    }))
    edges.push({ ...edge, reverse, param: `dependencies[${index}].target_id` })
  }
  if (waits_for) {
    const param = 'waits_for.spawner_id'
    const metadata = JSON.stringify({ gate: requireGate('waits_for.gate', waits_for.gate) })
    edges.push({ param, other: requireEndpoint(param, waits_for.spawner_id), type: 'waits-for', metadata })
  }

  const named = new Set<string>()
  for (const { param, other, reverse } of edges) {
    const pair = `${reverse ? '<' : '>'}${other}`
    if (named.has(pair)) throw invalid(param, `names ${other} again, and a pair of issues holds one edge`)
    named.add(pair)
  }
  return edges
}
