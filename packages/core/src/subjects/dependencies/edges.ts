import { BLOCKER_EDGES, HOLDING_EDGES, invalid, StrandError } from '@strand/common'
import { db, statement } from '../../db/query.ts'
import type { EdgeRow, IssueRow } from '../../db/schema.ts'
import { describeEdge, describeRemovedEdge, recordHistory } from '../../logs/history/record.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { newEdgeRow } from '../../model/edge-row.ts'
import { namesNoIssue } from '../../model/errors.ts'
import { nextTimeOn, timeOn } from '../../model/issue/clock.ts'
import { edgeColumns } from '../../model/issue/row.ts'
import type { Write } from '../../transactions/write.ts'
import { gatedBy, settleBlocking } from './blocking.ts'
import { settleHolds } from './deferral.ts'
import { descendsFrom, reviewInertEdges, SCHEDULING_TYPES, waitsOnTransitively } from './reachability.ts'

/** An edge that returns says when it was first made, and by whom. */
export interface EdgeRequest extends Partial<Pick<EdgeRow, 'created_at' | 'created_by' | 'thread_id'>> {
  issue_id: string
  depends_on_id: string
  type: string
  /** JSON text. */
  metadata?: string
}

type Ends = Pick<EdgeRow, 'issue_id' | 'depends_on_id'>

const selectOutgoing = statement((args: { id: string }) =>
  db.selectFrom('edges').selectAll().where('issue_id', '=', args.id).orderBy('depends_on_id'),
)
const deleteEdge = statement((ends: Ends) =>
  db
    .deleteFrom('edges')
    .where('issue_id', '=', ends.issue_id)
    .where('depends_on_id', '=', ends.depends_on_id),
)

export async function outgoingEdges(write: Write, row: IssueRow): Promise<EdgeRow[]> {
  return row.outgoing_count === 0 ? [] : write.all(selectOutgoing({ id: row.id }))
}

/** Gathers what follows from many new edges, to work it out once for all of them. */
export class Unsettled {
  readonly holds: string[] = []
  readonly blocking: string[] = []

  async settle(write: Write): Promise<void> {
    await settleHolds(write, this.holds)
    await settleBlocking(write, this.blocking)
  }
}

/**
 * Adds an edge, or refreshes the metadata of the same edge, and says whether it is new.
 * A refusal's `param` is `issue_id` or `depends_on_id`.
 */
export async function addEdge(
  write: Write,
  request: EdgeRequest,
  actor: string,
  reason?: string,
  unsettled?: Unsettled,
): Promise<boolean> {
  const { issue_id, depends_on_id, type } = request
  if (issue_id === depends_on_id) throw invalid('depends_on_id', 'must differ from the issue itself')
  const source = await write.issues.find(issue_id)
  if (!source) throw namesNoIssue('issue_id', issue_id)
  const target = await write.issues.find(depends_on_id)
  const edges = await outgoingEdges(write, source)
  const existing = edges.find((edge) => edge.depends_on_id === depends_on_id)

  if (existing?.type !== type) {
    if (target) await requireWorkable(write, source, target, type)
    if (existing) throw typeConflict(existing, type)
    if (!target && !isExternal(request)) throw namesNoIssue('depends_on_id', depends_on_id)
  }

  const made = newEdgeRow({
    created_at: timeOn(source, write.now),
    created_by: actor,
    ...existing,
    ...request,
    metadata: request.metadata,
  })
  const edge = { ...made, inert: existing?.inert ?? 0 }
  if (existing) write.change(deleteEdge(existing))
  write.insert('edges', [edge])
  write.issues.set(source, edgeColumns([...edges.filter((other) => other !== existing), edge]))
  if (!existing) {
    if (target) countIncoming(write, target, type, 1)
    recordHistory(write, issue_id, 'dependency_added', actor, {
      new_value: describeEdge(edge),
      comment: reason,
    })
  } else if (existing.metadata !== edge.metadata) {
    recordHistory(write, issue_id, 'dependency_updated', actor, {
      old_value: `${describeEdge(existing)} ${existing.metadata}`,
      new_value: `${describeEdge(edge)} ${edge.metadata}`,
      comment: reason,
    })
  }
  const inheritsHold = type === 'parent-child' && target && target.held_until > source.held_until
  if (unsettled) {
    if (inheritsHold) unsettled.holds.push(issue_id)
    for (const seed of await seedsFor(write, edge)) unsettled.blocking.push(seed)
  } else {
    if (inheritsHold) await settleHolds(write, [issue_id])
    await settleBlocking(write, await seedsFor(write, edge), issue_id)
  }
  recordEvent(write, 'dep_add', source, { actor, edge })
  return !existing
}

/** Says whether there was such an edge. */
export async function removeEdge(
  write: Write,
  { issue_id, depends_on_id }: Ends,
  actor: string,
  reason?: string,
): Promise<boolean> {
  const source = await write.issues.find(issue_id)
  const edges = source ? await outgoingEdges(write, source) : []
  const edge = edges.find((candidate) => candidate.depends_on_id === depends_on_id)
  if (!source || !edge) return false
  const target = await write.issues.find(depends_on_id)

  write.change(deleteEdge(edge))
  write.issues.set(source, edgeColumns(edges.filter((other) => other !== edge)))
  // An export that has the edge must be older from now on, or importing it would bring the edge back.
  write.issues.set(source, { updated_at: nextTimeOn(source, write.now) })
  if (target) countIncoming(write, target, edge.type, -1)
  recordHistory(write, issue_id, 'dependency_removed', actor, {
    ...describeRemovedEdge(edge),
    comment: reason,
  })
  if (edge.type === 'parent-child' && target?.held_until) await settleHolds(write, [issue_id])
  const revived = edge.type === 'parent-child' ? await reviewInertEdges(write) : []
  await settleBlocking(write, [...(await seedsFor(write, edge)), ...revived], issue_id)
  recordEvent(write, 'dep_remove', source, { actor, edge })
  return true
}

export function countIncoming(write: Write, target: IssueRow, type: string, step: 1 | -1): void {
  write.issues.set(target, {
    incoming_count: target.incoming_count + step,
    dependent_count: target.dependent_count + (type === 'blocks' ? step : 0),
  })
}

/** Refuses a blocking edge between an issue and its own ancestor or descendant. */
export async function requireOutsideLineage(
  write: Write,
  source: IssueRow,
  target: IssueRow,
  type: string,
): Promise<void> {
  if (!BLOCKER_EDGES.includes(type)) return
  const isAncestor = await descendsFrom(write, source, target)
  if (!isAncestor && !(await descendsFrom(write, target, source))) return
  throw new StrandError(
    'dependency_cycle',
    `${source.id} cannot be blocked by its own ${isAncestor ? 'ancestor' : 'descendant'} ${target.id}`,
    { issue_id: source.id, blocker_id: target.id, blocker_is_ancestor: isAncestor },
  )
}

async function requireWorkable(
  write: Write,
  source: IssueRow,
  target: IssueRow,
  type: string,
): Promise<void> {
  await requireOutsideLineage(write, source, target, type)
  if (SCHEDULING_TYPES.includes(type) && (await waitsOnTransitively(write, target, source))) {
    throw new StrandError('dependency_cycle', `An edge from ${source.id} to ${target.id} would close a cycle`)
  }
}

function typeConflict(existing: EdgeRow, requested: string): StrandError {
  return new StrandError(
    'dependency_exists',
    `${existing.issue_id} already has a ${existing.type} edge to ${existing.depends_on_id}`,
    { existing_type: existing.type, requested_type: requested },
  )
}

/** Whether an absent target may belong to another workspace. */
function isExternal({ issue_id, depends_on_id }: Ends): boolean {
  const prefixOf = (id: string): string => id.slice(0, id.indexOf('-') + 1)
  return depends_on_id.startsWith('external:') || prefixOf(issue_id) !== prefixOf(depends_on_id)
}

async function seedsFor(write: Write, { issue_id, depends_on_id, type }: EdgeRow): Promise<string[]> {
  if (type === 'parent-child') return [issue_id, ...(await gatedBy(write, [depends_on_id]))]
  return HOLDING_EDGES.includes(type) ? [issue_id] : []
}
