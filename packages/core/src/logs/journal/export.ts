import { defineRead } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { DEFAULT_PAGE_RECORDS, readRecords, requireCheckpoint, survey, withinBytes } from './read.ts'

const CHUNK_BYTES = 1024 * 1024

/**
 * The records after `since` as JSON Lines, however many, from one snapshot. A gap is refused before
 * the first line. It reads with the journal off too, since another process may have it on.
 */
export const exportEvents = defineRead({
  isLong: () => true,
  async run(reader, { since, limit = Number.POSITIVE_INFINITY }: { since: number | bigint; limit?: number }) {
    const start = requireCheckpoint(reader, since)
    const end = Math.min(start + limit, reader.state.journal_head)
    const chunkEnds: number[] = []
    for (let after = start; after < end; ) {
      const { outlines, gap } = await survey(reader, after, Math.min(end - after, DEFAULT_PAGE_RECORDS))
      if (gap) throw gap
      after += withinBytes(outlines, CHUNK_BYTES).length
      chunkEnds.push(after)
    }
    return chunks(reader, start, chunkEnds)
  },
})

async function* chunks(reader: Reader, start: number, ends: readonly number[]): AsyncGenerator<string> {
  let after = start
  for (const through of ends) {
    yield asLines(await readRecords(reader, { after, through }))
    after = through
  }
}

export function asLines(records: readonly { data: string }[]): string {
  return records.map(({ data }) => `${data}\n`).join('')
}
