import { db } from '../../db/query.ts'
import type { SeriesRow } from '../../db/schema.ts'
import { selectOutlines, withinBytes } from '../../logs/journal/read.ts'
import { type Instant, instantAt, millisecondsOf } from '../../model/time.ts'
import { oldestAwaited } from '../../subjects/consumers/standing.ts'
import { IDEMPOTENCY_WINDOW_MS } from '../../transactions/idempotency.ts'
import type { Write } from '../../transactions/write.ts'

/**
 * Removes a batch of what is no longer kept, and says how many rows that was. It decides under the
 * write lock, so that any number of nodes may run it, and tags nothing, so it makes no feed entry.
 */
export type Trim = (write: Write) => Promise<number>

export const BATCH_ROWS = 1000
const BATCH_BYTES = 8 * 1024 * 1024
const DAY_MS = 86_400_000

const KEPT_ENTRIES = 1000
/** While the journal is on but idle, as under heartbeats alone. */
const KEPT_ENTRIES_WITHOUT_RECORDS = 100_000
/** A repeated write is recognised for a day, or for this many writes if they come sooner. */
const REMEMBERED_WRITES = 1_000_000

/** Removes the oldest records below `before` that no floor protects and no consumer awaits. */
export async function trimJournal(write: Write, before: number): Promise<number> {
  const { retainDays, retainRows } = write.journalSettings
  const bound = Math.min(before, write.state.journal_head - retainRows + 1, await oldestAwaited(write))
  const young = retainDays > 0 ? ago(write, retainDays * DAY_MS) : undefined
  const oldest = withinBytes(await write.all(selectOutlines({ after: 0, limit: BATCH_ROWS })), BATCH_BYTES)
  const doomed = takeWhile(oldest, ({ seq, ts }) => seq < bound && (young === undefined || ts < young))
  const last = doomed.at(-1)
  if (last) {
    write.change(db.deleteFrom('journal').where('seq', '<=', last.seq))
    dropSeries(write, 'journal', last.seq)
    write.change(db.deleteFrom('journal_moves').where('last_seq', '<=', last.seq))
  }
  return doomed.length
}

const feedOutline = db
  .selectFrom('changes')
  .select(['sequence', 'journal_head', 'journal_count'])
  .limit(BATCH_ROWS)

/** Removes the oldest feed entries whose records are gone, but for the last, which checks a cursor. */
export async function trimFeed(write: Write): Promise<number> {
  const { change_head, journal_head } = write.state
  const floor = (await write.first(selectOutlines({ after: 0, limit: 1 })))?.seq ?? journal_head + 1
  const oldest = await write.all(
    feedOutline.where('sequence', '<=', change_head - KEPT_ENTRIES).orderBy('sequence'),
  )
  const doomed = takeWhile(oldest, (entry) => entry.journal_head < floor)
  const anchor = doomed.pop()
  if (anchor && doomed.length > 0)
    write.change(db.deleteFrom('changes').where('sequence', '<', anchor.sequence))
  return doomed.length
}

/** Records that a floor keeps for ever hold the feed's start in place, so what follows them is cut here. */
export async function trimFeedAfterLastRecord(write: Write): Promise<number> {
  const { change_head, journal_head } = write.state
  const kept = write.journalSettings.enabled ? KEPT_ENTRIES_WITHOUT_RECORDS : KEPT_ENTRIES
  const anchor = change_head - kept
  const newest = await write.all(feedOutline.where('sequence', '<', anchor).orderBy('sequence', 'desc'))
  const doomed = takeWhile(
    newest,
    (entry) => entry.journal_count === 0 && entry.journal_head === journal_head,
  )
  const first = doomed.at(-1)
  if (first) {
    write.change(
      db.deleteFrom('changes').where('sequence', '>=', first.sequence).where('sequence', '<', anchor),
    )
  }
  return doomed.length
}

export async function trimIdempotency(write: Write): Promise<number> {
  const oldest = await write.all(
    db.selectFrom('idempotency').select(['sequence', 'created_at']).orderBy('sequence').limit(BATCH_ROWS),
  )
  const expiry = ago(write, IDEMPOTENCY_WINDOW_MS)
  const forgotten = write.state.change_head - REMEMBERED_WRITES
  const doomed = takeWhile(
    oldest,
    ({ sequence, created_at }) => created_at <= expiry || sequence <= forgotten,
  )
  const last = doomed.at(-1)
  if (last) {
    write.change(db.deleteFrom('idempotency').where('sequence', '<=', last.sequence))
    dropSeries(write, 'idempotency', last.sequence)
  }
  return doomed.length
}

function dropSeries(write: Write, log: SeriesRow['log'], through: number): void {
  write.change(db.deleteFrom('series').where('log', '=', log).where('last_use', '<=', through))
}

function ago(write: Write, ms: number): Instant {
  return instantAt(millisecondsOf(write.now) - ms)
}

function takeWhile<Row>(rows: Row[], test: (row: Row) => boolean): Row[] {
  const end = rows.findIndex((row) => !test(row))
  return end < 0 ? rows : rows.slice(0, end)
}
