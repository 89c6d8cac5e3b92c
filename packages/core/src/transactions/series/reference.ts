// What a log's row holds in place of a text that lies in a series.
import { type RawBuilder, sql } from 'kysely'

export interface Reference {
  series: number
  place: number
  /** Of the text, so that a page can be measured before it is read. */
  bytes: number
}

export const REFERENCE_MARK = '\u0001\u0002'
const SIZE_DIGITS = 9
const LONGEST_REFERENCE = 48
// Older formats stored any text in these columns, so the mark alone is not enough.
const REFERENCE = new RegExp(`^${REFERENCE_MARK}(\\d{${SIZE_DIGITS}}) (\\d+) (\\d+)$`)
const MAX_INLINE_BYTES = 4096

/** A text that would pass for a reference counts as long, so that it is never left in a row. */
export function isLong(text: string): boolean {
  const mayBeLong = text.length > MAX_INLINE_BYTES / 3
  return (mayBeLong && Buffer.byteLength(text) > MAX_INLINE_BYTES) || text.startsWith(REFERENCE_MARK)
}

export function spell({ series, place, bytes }: Reference): string {
  return `${REFERENCE_MARK}${String(bytes).padStart(SIZE_DIGITS, '0')} ${series} ${place}`
}

export function referenceIn(value: unknown): Reference | undefined {
  if (typeof value !== 'string' || !value.startsWith(REFERENCE_MARK)) return undefined
  const [, bytes, series, place] = REFERENCE.exec(value) ?? []
  return bytes ? { series: Number(series), place: Number(place), bytes: Number(bytes) } : undefined
}

/** The size of the text that a column holds or refers to. Neither engine loads a text to measure it. */
export function bytesOf(name: string): RawBuilder<number> {
  const column = sql.ref(name)
  const part = (start: number, length: number): RawBuilder<string> =>
    sql`substr(${column}, ${sql.lit(start + 1)}, ${sql.lit(length)})`
  return sql`case when octet_length(${column}) > ${sql.lit(LONGEST_REFERENCE)} then octet_length(${column})
    when ${part(0, REFERENCE_MARK.length)} = ${sql.lit(REFERENCE_MARK)}
      and ltrim(${part(REFERENCE_MARK.length, SIZE_DIGITS + 1)}, '0123456789') = ' '
      then cast(${part(REFERENCE_MARK.length, SIZE_DIGITS)} as integer)
    else coalesce(octet_length(${column}), 0) end`
}
