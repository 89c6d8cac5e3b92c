import { sql } from 'kysely'
import { db, type Query, statement } from '../../db/query.ts'
import type { HistoryRow } from '../../db/schema.ts'
import type { Reader } from '../../transactions/reader.ts'
import { inFull } from '../../transactions/series/read.ts'
import { bytesOf } from '../../transactions/series/reference.ts'
import { VALUE_COLUMNS } from './record.ts'

const BATCH_EVENTS = 200
const BATCH_BYTES = 2 ** 20

const size = sql<number>`${bytesOf('old_value')} + ${bytesOf('new_value')}
  + coalesce(octet_length(details), 0)`.as('bytes')

const ofIssue = (args: { key: string; before: number; limit: number }) =>
  db
    .selectFrom('history')
    .where('issue_id', '=', args.key)
    .where('seq', '<', args.before)
    .orderBy('seq', 'desc')
    .limit(args.limit)
const ofRange = (args: { after: number; through: number; limit: number }) =>
  db
    .selectFrom('history')
    .where('seq', '>', args.after)
    .where('seq', '<=', args.through)
    .orderBy('seq')
    .limit(args.limit)

const measureOfIssue = statement((args: Parameters<typeof ofIssue>[0]) => ofIssue(args).select(size))
const selectOfIssue = statement((args: Parameters<typeof ofIssue>[0]) => ofIssue(args).selectAll())
const measureOfRange = statement((args: Parameters<typeof ofRange>[0]) => ofRange(args).select(size))
const selectOfRange = statement((args: Parameters<typeof ofRange>[0]) => ofRange(args).selectAll())

/** Every query for the values of events goes through this. */
export async function readEvents<Row extends Partial<HistoryRow>>(
  reader: Reader,
  query: Query<Row>,
): Promise<Row[]> {
  return inFull(reader, await reader.all(query), ...VALUE_COLUMNS)
}

/** An issue's events, newest first. Few are held at a time, since each may hold long text. */
export async function* eventsBefore(
  reader: Reader,
  key: string,
  start: number = Number.MAX_SAFE_INTEGER,
): AsyncGenerator<HistoryRow> {
  for (let before = start; ; ) {
    const sizes = await reader.all(measureOfIssue({ key, before, limit: BATCH_EVENTS }))
    const limit = fitting(sizes)
    const events = limit > 0 ? await readEvents(reader, selectOfIssue({ key, before, limit })) : []
    yield* events
    if (limit === sizes.length && limit < BATCH_EVENTS) return
    before = (events.at(-1) as HistoryRow).seq
  }
}

/** The first events of a run of `seq`, whatever their issues. */
export async function firstEventsIn(
  reader: Reader,
  range: { after: number; through: number; limit: number },
): Promise<HistoryRow[]> {
  const isSingle = range.through - range.after === 1
  const limit = isSingle ? 1 : fitting(await reader.all(measureOfRange(range)))
  return readEvents(reader, selectOfRange({ ...range, limit }))
}

function fitting(sizes: readonly { bytes: number }[]): number {
  let [count, total] = [0, 0]
  while (count < sizes.length && total < BATCH_BYTES) total += sizes[count++]?.bytes ?? 0
  return count
}
