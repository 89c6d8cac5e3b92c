import { LRUCache } from 'lru-cache'
import { picker } from '../picker.ts'
import type { TableName } from '../schema.ts'

/** A statement has a fixed cost, and each size is one more to keep prepared. */
const MAX_ROWS = 32
const MAX_ODD_ROWS = 16

const pickers = new LRUCache<string, (row: object) => unknown[], readonly string[]>({
  max: 200,
  memoMethod: (_key, _stale, { context }) => picker(context),
})

/** Writes some rows. The text is made only on demand, since `key` finds it once it is prepared. */
export interface RowStatement {
  key: string
  values: unknown[]
  sql(): string
}

/** A fault ends the transaction anyway, and `or fail` spares SQLite a journal for undoing the statement alone. */
export function insertsOf(table: TableName, rows: readonly object[]): RowStatement[] {
  const columns = Object.keys(rows[0] ?? {})
  return statementsFor(
    `insert ${table} ${columns}`,
    columns,
    rows,
    (values) => `insert or fail into ${table} ("${columns.join('", "')}") values ${values}`,
  )
}

export function updatesOf(
  table: TableName,
  columns: readonly string[],
  rows: readonly object[],
): RowStatement[] {
  const setTo = (value: (at: number) => string): string =>
    `update or fail ${table} set ${columns.map((column, at) => `"${column}" = ${value(at)}`)}`
  return statementsFor(`update ${table} ${columns}`, [...columns, 'id'], rows, (values, count) =>
    count === 1
      ? `${setTo(() => '?')} where id = ?`
      : `${setTo((at) => `column${at + 1}`)} from (values ${values}) where id = column${columns.length + 1}`,
  )
}

/** `textOf` gets the placeholders for the values of all the statement's rows. */
function statementsFor(
  key: string,
  columns: readonly string[],
  rows: readonly object[],
  textOf: (values: string, count: number) => string,
): RowStatement[] {
  const pick = pickers.memo(key, { context: columns })
  const statements: RowStatement[] = []
  for (let start = 0; start < rows.length; ) {
    const left = rows.length - start
    const count = left >= MAX_ROWS ? MAX_ROWS : Math.min(left, MAX_ODD_ROWS)
    const values: unknown[] = []
    for (const end = start + count; start < end; start++) values.push(...pick(rows[start] as object))
    const sql = (): string =>
      textOf(
        Array(count)
          .fill(`(${columns.map(() => '?')})`)
          .join(),
        count,
      )
    statements.push({ key: count + key, values, sql })
  }
  return statements
}
