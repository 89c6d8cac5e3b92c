import { StrandError } from '@strand/common'
import { sql } from 'kysely'
import { db, statement } from '../../db/query.ts'
import type { ChangeRow } from '../../db/schema.ts'
import type { Json } from '../../model/answer.ts'
import type { EventRecord } from '../../model/records/journal.ts'
import { formatInstant } from '../../model/time.ts'
import type { Reader } from '../../transactions/reader.ts'
import { bytesOf } from '../../transactions/series/reference.ts'
import type { ChangeOperation } from '../../transactions/write.ts'
import { readRecords } from '../journal/read.ts'
import { cursorExpired, encodeCursor, type Position } from './cursor.ts'

export interface ChangeEntry {
  sequence: number
  transaction_id: string
  committed_at: string
  operation: ChangeOperation
  /** What may be stale. `*` stands for everything. */
  resource_tags: string[]
  cursor: string
  records?: EventRecord[]
}

export interface RenderedEntry {
  /** The entry's cursor. */
  readonly id: string
  readonly data: Json<ChangeEntry>
  readonly tags: readonly string[]
}

export interface EntryQuery {
  limit: number
  /** Reading stops at the entry that passes this size. */
  maxBytes: number
  tag?: readonly string[]
  records?: boolean
}

export const MAX_PAGE_ENTRIES = 100
/** A filtered read gives up after this many entries, and leaves its cursor there. */
const MAX_SCANNED_ENTRIES = 2000
/** A write with more than either is sent as `*`, without its records. */
const MAX_ENTRY_RECORDS = 20_000
const MAX_ENTRY_BYTES = 16 * 1024 * 1024

type Row = ChangeRow & { record_bytes?: number }
type Chosen = { row: Row; tags: string[]; attach: boolean }

const entriesAfter = (args: { after: number; limit: number }) =>
  db
    .selectFrom('changes')
    .selectAll()
    .where('sequence', '>', args.after)
    .orderBy('sequence')
    .limit(args.limit)

const selectEntries = statement(entriesAfter)
const selectMeasuredEntries = statement((args: { after: number; limit: number }) =>
  entriesAfter(args).select(
    sql<number>`case when journal_count > ${sql.lit(MAX_ENTRY_RECORDS)} then ${sql.lit(MAX_ENTRY_BYTES + 1)} else (
      select coalesce(sum(${bytesOf('record')}), 0) from journal
      where seq > journal_head - journal_count and seq <= journal_head) end`.as('record_bytes'),
  ),
)

export function matchesTags(tags: readonly string[], wanted: ReadonlySet<string>): boolean {
  return wanted.size === 0 || tags.some((tag) => tag === '*' || wanted.has(tag))
}

export function positionOf(row: Pick<ChangeRow, 'sequence' | 'transaction_id'>): Position {
  return { sequence: row.sequence, witness: row.transaction_id }
}

/** The entries after a position, and how far the read got. Refuses rather than skip anything. */
export async function readEntries(
  reader: Reader,
  after: Position,
  query: EntryQuery,
): Promise<{ entries: RenderedEntry[]; end: Position }> {
  const wanted = new Set(query.tag)
  const chosen: Chosen[] = []
  let end = after
  let bytes = 0
  for await (const row of scan(reader, after.sequence, query)) {
    end = positionOf(row)
    const tooLarge = (row.record_bytes ?? 0) > MAX_ENTRY_BYTES
    const tags = tooLarge ? ['*'] : JSON.parse(row.resource_tags)
    if (!matchesTags(tags, wanted)) continue
    chosen.push({ row, tags, attach: Boolean(query.records) && !tooLarge })
    bytes += row.operation.length + row.resource_tags.length + (tooLarge ? 0 : (row.record_bytes ?? 0))
    if (chosen.length === query.limit || bytes >= query.maxBytes) break
  }
  const records = await loadRecords(reader, chosen)
  return { entries: chosen.map((entry) => renderEntry(reader, entry, records)), end }
}

async function* scan(
  reader: Reader,
  start: number,
  { limit, tag, records }: EntryQuery,
): AsyncGenerator<Row> {
  const select = records ? selectMeasuredEntries : selectEntries
  const stride = tag?.length ? MAX_PAGE_ENTRIES : limit
  const through = Math.min(reader.state.change_head, start + MAX_SCANNED_ENTRIES)
  for (let after = start; after < through; ) {
    const rows = await reader.all<Row>(select({ after, limit: stride }))
    if (rows.length === 0) throw cursorExpired()
    for (const row of rows) {
      if (records && row.unjournaled) throw journalGap()
      if (row.sequence !== ++after) throw cursorExpired()
      yield row
    }
  }
}

function journalGap(): StrandError {
  return new StrandError(
    'cursor_journal_gap',
    'Issues changed after this cursor while the journal was off. Reload from a snapshot',
  )
}

/** The records by `seq`, with one query for each run of neighbouring entries. */
async function loadRecords(reader: Reader, chosen: readonly Chosen[]): Promise<Map<number, string>> {
  const runs: { after: number; through: number }[] = []
  for (const { row, attach } of chosen) {
    if (!attach || row.journal_count === 0) continue
    const after = row.journal_head - row.journal_count
    const previous = runs.at(-1)
    if (previous?.through === after) previous.through = row.journal_head
    else runs.push({ after, through: row.journal_head })
  }
  const records = new Map<number, string>()
  for (const run of runs) {
    const rows = await readRecords(reader, run)
    if (rows.length !== run.through - run.after) throw cursorExpired()
    for (const { id, data } of rows) records.set(id, data)
  }
  return records
}

function renderEntry(
  reader: Reader,
  { row, tags, attach }: Chosen,
  records: Map<number, string>,
): RenderedEntry {
  const id = encodeCursor(reader, 'changes', positionOf(row))
  let members =
    `"sequence":${row.sequence},"transaction_id":${JSON.stringify(row.transaction_id)},` +
    `"committed_at":"${formatInstant(row.committed_at)}","operation":${row.operation},` +
    `"resource_tags":${JSON.stringify(tags)},"cursor":"${id}"`
  if (attach) {
    const first = row.journal_head - row.journal_count + 1
    members += `,"records":[${Array.from({ length: row.journal_count }, (_, index) => records.get(first + index))}]`
  }
  return { id, tags, data: `{${members}}` as Json<ChangeEntry> }
}
