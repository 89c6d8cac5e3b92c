import { invalid, StrandError } from '@strand/common'
import { db, statement } from '../../db/query.ts'
import type { Json } from '../../model/answer.ts'
import type { EventRecord } from '../../model/records/journal.ts'
import { defineRead } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { inFull } from '../../transactions/series/read.ts'
import { bytesOf } from '../../transactions/series/reference.ts'

export const DEFAULT_PAGE_RECORDS = 1000
const MAX_PAGE_RECORDS = 10_000
/** A page stops at the record that takes it past this size. */
export const PAGE_BYTES = 16 * 1024 * 1024

export interface EventsPage {
  records: EventRecord[]
  head: number
}

export interface RecordOutline {
  seq: number
  ts: string
  bytes: number
}

/** Neither engine loads a record to measure it. */
export const selectOutlines = statement((args: { after: number; limit: number }) =>
  db
    .selectFrom('journal')
    .select(['seq', 'ts', bytesOf('record').as('bytes')])
    .where('seq', '>', args.after)
    .orderBy('seq')
    .limit(args.limit),
)

const selectRecords = statement((args: { after: number; through: number }) =>
  db
    .selectFrom('journal')
    .select(['seq as id', 'record as data'])
    .where('seq', '>', args.after)
    .where('seq', '<=', args.through)
    .orderBy('seq'),
)

export async function readRecords(
  reader: Reader,
  range: { after: number; through: number },
): Promise<{ id: number; data: string }[]> {
  return inFull(reader, await reader.all(selectRecords(range)), 'data')
}

type PageRequest = { since: number | bigint; limit?: number }

export const listEvents = defineRead({
  isLong: ({ limit = 0 }: PageRequest) => limit > DEFAULT_PAGE_RECORDS,
  async run(reader, { since, limit = DEFAULT_PAGE_RECORDS }: PageRequest) {
    if (!Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE_RECORDS) {
      throw invalid('limit', `must be from 1 to ${MAX_PAGE_RECORDS}`)
    }
    const after = requireCheckpoint(reader, since)
    requireJournal(reader)
    const { outlines, gap } = await survey(reader, after, limit)
    if (gap) throw gap
    const through = after + withinBytes(outlines, PAGE_BYTES).length
    const records = through > after ? await readRecords(reader, { after, through }) : []
    const list = records.map(({ data }) => data).join(',')
    return `{"records":[${list}],"head":${reader.state.journal_head}}` as Json<EventsPage>
  },
})

export function requireJournal(reader: Reader): void {
  if (reader.journalSettings.enabled) return
  throw new StrandError(
    'events_journal_disabled',
    'The events journal is off. Turn it on with `strand config set events-journal true`, and restart any server',
  )
}

/** Where a read starts: at `since`, or at the head if that is lower. */
export function requireCheckpoint(reader: Reader, since: number | bigint): number {
  if (since < 0 || !Number.isInteger(Number(since))) throw invalid('since', 'must be a whole number from 0')
  return Math.min(Number(since), reader.state.journal_head)
}

/** Outlines the unbroken run of records after a checkpoint. `gap` is the refusal that lies beyond it. */
export async function survey(
  reader: Reader,
  after: number,
  limit: number,
): Promise<{ outlines: RecordOutline[]; gap?: StrandError }> {
  const head = reader.state.journal_head
  const due = Math.min(limit, head - after)
  const found = due > 0 ? await reader.all(selectOutlines({ after, limit: due })) : []
  const outlines = found.filter(({ seq }, index) => seq === after + 1 + index)
  if (outlines.length === due) return { outlines }

  const since = after + outlines.length
  const floor = found[outlines.length]?.seq ?? head + 1
  const message =
    `events journal truncated: checkpoint ${since} is below the retained window [${floor}..${head}]; ` +
    `records ${since + 1}..${floor - 1} were pruned`
  return { outlines, gap: new StrandError('events_journal_truncated', message, { since, floor, head }) }
}

/** The rows up to and including the one that reaches the budget. */
export function withinBytes<Row extends { bytes: number }>(rows: Row[], budget: number): Row[] {
  let total = 0
  const last = rows.findIndex(({ bytes }) => {
    total += bytes
    return total >= budget
  })
  return last < 0 ? rows : rows.slice(0, last + 1)
}
