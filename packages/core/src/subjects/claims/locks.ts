// Issues that share a label `lock:NAME` are never in progress together.

import { StrandError } from '@strand/common'
import { type Expression, sql } from 'kysely'
import { statement } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import { labelsOf } from '../../model/issue/row.ts'
import { bounds } from '../../transactions/bounds.ts'
import type { Reader } from '../../transactions/reader.ts'
import { type Clause, wideInteger } from '../queries/filter/clause.ts'
import { type Few, upTo } from '../queries/filter/few.ts'
import { labelFilters } from '../queries/filter/labels.ts'

export interface HeldLock extends Pick<IssueRow, 'id' | 'run_state'> {
  label: string
}

// `;` follows `:`, so this is a range of the index on labels.
const IS_LOCK = sql`labels.label >= 'lock:' and labels.label < 'lock;'`

const areFew = (few: Few): Expression<unknown> =>
  sql`(select count(*) from (select 1 from labels where ${IS_LOCK} ${upTo(few)}) as locks) < ${wideInteger(few.most)}`

// From the labels while they are few. Finished issues keep theirs, so after that from the claims.
const selectHeld = statement(
  (few: Few) => sql<HeldLock>`
    select labels.label, issues.id, issues.run_state
    from (select 1 where ${areFew(few)} limit 1) as gate cross join labels cross join issues
    where ${IS_LOCK} and issues.id = labels.issue_id and issues.status || '' = 'in_progress'
    union all
    select labels.label, issues.id, issues.run_state
    from (select 1 where not ${areFew(few)} limit 1) as gate cross join issues cross join labels
    where issues.status = 'in_progress' and labels.issue_id = issues.id and substr(labels.label, 1, 5) = 'lock:'`,
)

export function heldLocks(reader: Reader): Promise<HeldLock[]> {
  return reader.all(selectHeld({ most: bounds.fewLocks }))
}

export function withoutLocks(locks: readonly HeldLock[]): Clause[] {
  return labelFilters({ exclude_label: locks.map(({ label }) => label) })
}

/** A quick test of JSON that holds labels. Most work has no lock, and pays nothing more for them. */
export function mentionsLock(json: string): boolean {
  return json.includes('"lock:')
}

export function locksOf(row: Pick<IssueRow, 'labels_json'>): string[] {
  return mentionsLock(row.labels_json) ? labelsOf(row).filter((label) => label.startsWith('lock:')) : []
}

/** For an issue that is to be in progress. `kept` are the locks that it had while it already was. */
export async function requireLocksFree(
  reader: Reader,
  row: IssueRow,
  kept: readonly string[] = [],
): Promise<void> {
  const wanted = locksOf(row).filter((label) => !kept.includes(label))
  if (wanted.length === 0) return
  const rival = (await heldLocks(reader)).find(({ id, label }) => id !== row.id && wanted.includes(label))
  if (!rival) return
  throw new StrandError('already_claimed', `${row.id} needs ${rival.label}, which ${rival.id} holds`, {
    reason: 'locked',
  })
}
