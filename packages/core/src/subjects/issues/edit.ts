import { db, statement } from '../../db/query.ts'
import type { IssueFields, IssueRow } from '../../db/schema.ts'
import {
  describeEdit,
  type HistoryEventType,
  type HistoryValues,
  recordHistory,
} from '../../logs/history/record.ts'
import { nextTimeOn } from '../../model/issue/clock.ts'
import { custodyAfter } from '../../model/issue/custody.ts'
import { metadataValueRows } from '../../model/issue/metadata.ts'
import { mintRevision, realChanges } from '../../model/issue/row.ts'
import type { Write } from '../../transactions/write.ts'
import { settleAfterStatusChange } from '../dependencies/blocking.ts'
import { endOfDeferral, settleHoldsOf } from '../dependencies/deferral.ts'
import { type Ending, turnOfRun } from '../runs/transitions.ts'
import { requireClaimRespected } from '../tokens/live-claims.ts'

const deleteValues = statement((args: { id: string }) =>
  db.deleteFrom('metadata_values').where('issue_id', '=', args.id),
)

/** Who makes a change, and the reason that history gives for it. */
export interface Author {
  actor: string
  reason?: string
}

export interface Edit extends HistoryValues {
  actor: string
  event: HistoryEventType
  ending?: Ending
  /** Where the output is of the attempt that this ends. */
  log?: string
  /** The times of starting and closing are earlier ones that return. */
  keepsTimes?: boolean
}

/**
 * Changes an issue's fields, with its history and all that follows from a new status.
 * Says whether anything differed; if so, the caller journals the result.
 */
export async function editFields(
  write: Write,
  row: IssueRow,
  wanted: Partial<IssueFields>,
  edit: Edit,
): Promise<boolean> {
  const { actor, event, ending: _ending, log: _log, keepsTimes, ...values } = edit
  let changes = realChanges(row, wanted)
  if (Object.keys(changes).length === 0) return false
  requireClaimRespected(write, row, changes)
  const turn = await turnOfRun(write, row, changes, edit)
  if (turn?.fields) changes = realChanges(row, { ...changes, ...turn.fields })
  const [statusBefore, deferralBefore] = [row.status, endOfDeferral(row)]
  const version = newVersion(write, row)
  // The caller gives the write's time, which the issue's own may be ahead of.
  if (changes.started_at && !keepsTimes) changes.started_at = version.updated_at
  if (changes.closed_at && !keepsTimes) changes.closed_at = version.updated_at
  const description = describeEdit(row, changes)
  if (values.old_value !== undefined) description.details = description.old_value
  Object.assign(description, values)
  // A person who reclaims may well have the name of the agent that went quiet.
  const by = event === 'lease_reclaimed' ? undefined : { actor, mark: write.mark }
  write.issues.set(row, Object.assign(version, changes, custodyAfter(row, changes, by), turn?.run))
  recordHistory(write, row.id, event, actor, description)
  if (endOfDeferral(row) !== deferralBefore) await settleHoldsOf(write, row)
  if (changes.metadata !== undefined) reindexMetadata(write, row)
  if (changes.status !== undefined) await settleAfterStatusChange(write, row, statusBefore)
  return true
}

export function newVersion(write: Write, row: IssueRow): Pick<IssueFields, 'updated_at' | 'revision'> {
  return { updated_at: nextTimeOn(row, write.now), revision: mintRevision() }
}

/** Brings the filter values of an existing issue in line with its metadata. */
export function reindexMetadata(write: Write, row: IssueRow): void {
  write.change(deleteValues({ id: row.id }))
  write.insert('metadata_values', metadataValueRows(row))
}
