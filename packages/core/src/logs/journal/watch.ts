import { db, statement } from '../../db/query.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Store } from '../../transactions/store.ts'
import { decodeCursor, encodeCursor, requireSameHistory } from '../feed/cursor.ts'
import {
  defineTail,
  filterTail,
  STRETCH_BYTES,
  type Stretch,
  type Tail,
  type TailItem,
} from '../feed/tailer.ts'
import {
  DEFAULT_PAGE_RECORDS,
  readRecords,
  requireCheckpoint,
  requireJournal,
  survey,
  withinBytes,
} from './read.ts'

const STRETCH_RECORDS = 256

export interface WatchRequest {
  since: number | bigint
  /** For a command line, where the journal may be on for the writers' processes alone. */
  evenIfOff?: boolean
}

const selectTime = statement((args: { seq: number }) =>
  db.selectFrom('journal').select('ts').where('seq', '=', args.seq),
)

/** Refuses as `listEvents` does, and otherwise resolves to the records after `since`, as they commit. */
export async function watchEvents(store: Store, { since, evenIfOff }: WatchRequest): Promise<Tail> {
  const start = await store.read(
    async (reader) => {
      const sequence = requireCheckpoint(reader, since)
      if (!evenIfOff) requireJournal(reader)
      const { gap } = await survey(reader, sequence, DEFAULT_PAGE_RECORDS)
      if (gap) throw gap
      const witness = (await witnessAt(reader, sequence)) ?? ''
      return { sequence, cursor: encodeCursor(reader, 'journal', { sequence, witness }) }
    },
    { asFound: true },
  )
  const tail = (evenIfOff ? tailJournal : tailJournalWhileOn)(store, start.cursor)
  return start.sequence < since ? filterTail(tail, ({ id }) => Number(id) > since) : tail
}

const tailJournal = defineTail(readStretch)
const tailJournalWhileOn = defineTail((reader, cursor) => {
  requireJournal(reader)
  return readStretch(reader, cursor)
})

async function readStretch(reader: Reader, cursor: string): Promise<Stretch<TailItem>> {
  const head = reader.state.journal_head
  const position = decodeCursor(reader, 'journal', cursor)
  const after = position.sequence
  requireSameHistory(position, head, position.witness && (await witnessAt(reader, after)))

  const { outlines, gap } = await survey(reader, after, STRETCH_RECORDS)
  const last = withinBytes(outlines, STRETCH_BYTES).at(-1)
  if (!last && gap) throw gap
  if (!last) return { items: [], cursor, atHead: true }
  return {
    items: await readRecords(reader, { after, through: last.seq }),
    cursor: encodeCursor(reader, 'journal', { sequence: last.seq, witness: last.ts }),
    atHead: last.seq === head,
  }
}

/** A record has no transaction id, but one that is written again after a restore has a later time. */
export async function witnessAt(reader: Reader, seq: number): Promise<string | undefined> {
  return (await reader.first(selectTime({ seq })))?.ts
}
