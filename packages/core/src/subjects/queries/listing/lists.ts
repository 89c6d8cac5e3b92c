// Answers whose lists have no limit: a few rows give text, and many are rendered and sent a batch at a time.
import { inBatches } from '../../../db/batches.ts'
import type { Answer, Json } from '../../../model/answer.ts'
import { pacer } from '../../../model/pace.ts'
import { bounds } from '../../../transactions/bounds.ts'
import type { Reader } from '../../../transactions/reader.ts'

/** The items of a JSON array, without its brackets. */
export interface List<Row = unknown> {
  readonly rows: readonly Row[]
  render(row: Row): string
}

export function listOf<Row>(rows: readonly Row[], render: (row: Row) => string): List<Row> {
  return { rows, render }
}

export function joinAnswer<T>(reader: Reader, parts: readonly (string | List)[]): Answer<T> {
  const rows = parts.reduce((sum, part) => sum + (typeof part === 'string' ? 0 : part.rows.length), 0)
  if (rows > bounds.fewRows && !reader.isQuick) return streamParts(parts)
  let text = ''
  for (const part of parts) text += typeof part === 'string' ? part : part.rows.map(part.render).join(',')
  return text as Json<T>
}

export function itemsAnswer<Row, Item>(
  reader: Reader,
  rows: readonly Row[],
  render: (row: Row) => Json<Item>,
): Answer<{ items: Item[] }> {
  return joinAnswer(reader, ['{"items":[', listOf(rows, render), ']}'])
}

async function* streamParts(parts: readonly (string | List)[]): AsyncGenerator<string> {
  const pace = pacer()
  for (const part of parts) {
    if (typeof part === 'string') {
      yield part
      continue
    }
    let comma = ''
    for (const batch of inBatches(part.rows)) {
      yield comma + batch.map(part.render).join(',')
      comma = ','
      await pace()
    }
  }
}
