import { compareBytewise } from '@strand/common'
import { sql } from 'kysely'
import { db } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import { embed, toJson } from '../../model/answer.ts'
import { runFactsOf } from '../../model/issue/run.ts'
import { labelledIssue } from '../../model/issue/views.ts'
import { isReviewStatus } from '../../model/settings/vocabulary.ts'
import { instantAt, millisecondsOf } from '../../model/time.ts'
import { defineRead } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { findStranded } from '../claims/stale.ts'
import { itemsAnswer } from '../queries/listing/lists.ts'

/** In the order in which they are listed. */
const REASONS = ['question', 'failed', 'review', 'blocked', 'stranded'] as const

interface Entry {
  row: IssueRow
  reason: (typeof REASONS)[number]
  detail: string
}

const DAY_MS = 86_400_000

const IN_HAND = db
  .selectFrom('issues')
  .selectAll()
  .where('is_closed', '=', sql.lit(0))
  .where('status', '<>', 'in_progress')
  .where('category', '=', 'wip')

export const listInbox = defineRead({
  isLong: (_input: object) => true,
  async run(reader) {
    const entries = [
      ...(await reader.all(IN_HAND)).flatMap((row) => whyParked(reader, row) ?? []),
      ...(await findStranded(reader)).flatMap((row) => whyStranded(reader, row) ?? []),
    ].sort(
      (a, b) =>
        REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason) ||
        a.row.priority - b.row.priority ||
        compareBytewise(a.row.id, b.row.id),
    )
    return itemsAnswer(reader, entries, ({ row, ...why }) =>
      toJson({ issue: embed(labelledIssue(row)), ...why }),
    )
  },
})

function whyParked({ settings }: Reader, row: IssueRow): Entry | undefined {
  if (isReviewStatus(settings, row.status)) return { row, reason: 'review', detail: `It is in ${row.status}` }
  if (row.status !== 'blocked') return undefined
  const { detail = '' } = runFactsOf(row)
  if (row.run_state === 'asked') return { row, reason: 'question', detail }
  if (row.run_state === 'parked') return { row, reason: 'failed', detail }
  return { row, reason: 'blocked', detail: 'Its status was set to blocked' }
}

function whyStranded(reader: Reader, row: IssueRow): Entry | undefined {
  const holder = row.assignee || 'nobody'
  const entry = (detail: string): Entry => ({ row, reason: 'stranded', detail })
  if (row.status === 'in_progress')
    return entry(
      row.lease_expires_at ? `The lease of ${holder} has run out` : `It is held by ${holder}, with no lease`,
    )
  // To be assigned is ordinary, for a while.
  const isFresh = row.updated_at > instantAt(millisecondsOf(reader.now) - DAY_MS)
  return isFresh ? undefined : entry(`${holder} has not started on it`)
}
