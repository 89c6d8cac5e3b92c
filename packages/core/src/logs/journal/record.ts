import type { CommentRow, EdgeRow, IssueRow } from '../../db/schema.ts'
import { isHeldBy, isOusted } from '../../model/issue/custody.ts'
import { freshLease } from '../../model/issue/lease.ts'
import { issueSnapshot } from '../../model/issue/views.ts'
import { type EventOp, eventRecord } from '../../model/records/journal.ts'
import { render } from '../../model/records/shape.ts'
import { formatInstant } from '../../model/time.ts'
import { isLong } from '../../transactions/series/reference.ts'
import type { ChangeOperation, Write } from '../../transactions/write.ts'

export interface EventDetails {
  /** '' for a change that nobody asked for, such as a derived flip. */
  actor: string
  edge?: Pick<EdgeRow, 'type' | 'depends_on_id' | 'metadata'>
  comment?: Omit<CommentRow, 'issue_id'> & { source: 'structured' | 'audit' }
}

/** Announces a change to an issue, after it has been made: in the journal, and in the write's feed entry. */
export function recordEvent(
  write: Write,
  op: Exclude<EventOp, 'delete'>,
  row: IssueRow,
  details: EventDetails,
): void {
  renewLeaseOfHolder(write, row, details.actor)
  appendEvent(write, op, row.id, row, details)
}

export function recordDeletion(write: Write, id: string, actor: string): void {
  appendEvent(write, 'delete', id, undefined, { actor })
}

/** `recordEvent` without the renewal of a lease. */
export function appendEvent(
  write: Write,
  op: EventOp,
  id: string,
  row: IssueRow | undefined,
  details: EventDetails,
): void {
  const { actor, edge, comment } = details
  write.tag('table:issues', `issue:${id}`, 'view:ready')
  if (edge) write.tag('table:dependencies', `issue:${edge.depends_on_id}`)
  if (comment) write.tag('table:comments')
  if (actor) write.operation.actor ??= actor
  if (actor) write.actions?.push({ op, id })
  dropHeartbeat(write.operation, id)

  if (!write.journalSettings.enabled) {
    write.unjournaled = true
    return
  }
  const seq = ++write.state.journal_head
  const record = render(eventRecord, {
    seq,
    ts: formatInstant(write.now),
    op,
    issue_id: id,
    actor,
    issue: row && issueSnapshot(row),
    dep: edge && { kind: edge.type, target: edge.depends_on_id, metadata: edge.metadata },
    comment,
  })
  const stored = { seq, ts: write.now, record }
  if (write.longTexts.packsRecords || isLong(record))
    write.longTexts.add(stored, 'record', { log: 'journal', about: id, last_use: seq })
  write.log('journal', stored)
}

/** A consumer applies an entry's leases after its records, so none may be older than a record of its issue. */
function dropHeartbeat(operation: ChangeOperation, id: string): void {
  if (!operation.leases) return
  const others = operation.leases.filter((lease) => lease.id !== id)
  operation.leases = others.length > 0 ? others : undefined
}

/** Any write by the holder shows that it is alive, and agents on the command line never heartbeat. */
export function renewLeaseOfHolder(write: Write, row: IssueRow, actor: string): void {
  if (row.lease_expires_at && isHeldBy(row, actor) && !isOusted(write, row, actor))
    write.issues.set(row, freshLease(write))
}
