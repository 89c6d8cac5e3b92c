// Rows travel as an array for each column: the statement is the same for any number, and no text is escaped.
import pg from 'pg'
import type { SqlText } from '../engine.ts'
import type { TableName } from '../schema.ts'

const HEADER_BYTES = 20

export function insertOf(table: TableName, rows: readonly object[]): SqlText {
  const columns = Object.keys(rows[0] ?? {})
  const { values, source, parameters } = arraysOf(columns, rows)
  const sql = `insert into ${table} ("${columns.join('", "')}") select ${values} from ${source}`
  return { sql, parameters, reused: true }
}

export function updateOf(table: TableName, columns: readonly string[], rows: readonly object[]): SqlText {
  const { values, source, parameters } = arraysOf([...columns, 'id'], rows)
  const assignments = columns.map((column, at) => `"${column}" = ${values[at]}`)
  const sql = `update ${table} set ${assignments} from ${source} where id = ${values.at(-1)}`
  return { sql, parameters, reused: true }
}

/** `values` has an expression for each column, over the rows of `source`. */
function arraysOf(
  columns: readonly string[],
  rows: readonly object[],
): { values: string[]; source: string; parameters: unknown[] } {
  const [values, arrays, names]: [string[], string[], string[]] = [[], [], []]
  const parameters: unknown[] = []
  for (const column of columns) {
    const cells = rows.map((row) => (row as Record<string, unknown>)[column] ?? null)
    const sample = cells.find((cell) => cell !== null)
    // Nothing tells its type, and a bare null suits any.
    if (sample === undefined) {
      values.push('null')
      continue
    }
    const isText = typeof sample === 'string'
    const place = parameters.push(isText ? textArray(cells as (string | null)[]) : cells)
    arrays.push(`$${place}::${isText ? 'text' : 'bigint'}[]`)
    names.push(`column${place}`)
    values.push(`column${place}`)
  }
  return { values, source: `unnest(${arrays}) as given(${names})`, parameters }
}

/** PostgreSQL's binary form: dimensions, whether any is null, type, length and lower bound; then each with its size. */
function textArray(texts: readonly (string | null)[]): Buffer {
  let size = HEADER_BYTES
  for (const text of texts) size += 4 + (text ? Buffer.byteLength(text) : 0)
  const bytes = Buffer.allocUnsafe(size)
  let at = 0
  for (const word of [1, Number(texts.includes(null)), pg.types.builtins.TEXT, texts.length, 1])
    at = bytes.writeInt32BE(word, at)
  for (const text of texts) {
    const length = text ? bytes.write(text, at + 4) : 0
    at = bytes.writeInt32BE(text === null ? -1 : length, at) + length
  }
  return bytes
}
