import type { IssueRow } from '../../db/schema.ts'
import { type Instant, instantAt, latestOf, millisecondsOf, parseInstant } from '../time.ts'

// An issue's times never go back, though the machine's clock may. Each issue has a clock of its own, so
// that one time from the future moves neither another issue nor any lease.

export const CLOCK_COLUMNS = ['created_at', 'updated_at', 'started_at', 'closed_at', 'touched_at'] as const

export type Clock = Pick<IssueRow, (typeof CLOCK_COLUMNS)[number]>

/** Now, unless the issue has seen a later time. */
export function timeOn(row: Clock, now: Instant): Instant {
  return seenSince(row, now) ?? now
}

/** As `timeOn`, but never a time that the issue has seen: a tie would not say which came first. */
export function nextTimeOn(row: Clock, now: Instant): Instant {
  const seen = seenSince(row, now)
  return seen ? latestOf(seen, instantAt(millisecondsOf(seen) + 1)) : now
}

function seenSince(row: Clock, now: Instant): Instant | undefined {
  const last = latestOf(row.created_at, row.updated_at, row.started_at, row.closed_at, row.touched_at)
  if (last === now) return now
  // SQL from outside may have stored text that is no time.
  return last < now ? undefined : parseInstant(last)
}
