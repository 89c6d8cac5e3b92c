import { setImmediate as nextTurn } from 'node:timers/promises'
import { invalid } from '@strand/common'
import { type RawBuilder, sql } from 'kysely'
import { contains, db } from '../../db/query.ts'
import type { HistoryRow, TableName } from '../../db/schema.ts'
import { isEdit } from '../../logs/history/edits.ts'
import { readEvents } from '../../logs/history/events.ts'
import { idIn, WORKSPACE_KEY } from '../../logs/history/keys.ts'
import type { Reader } from '../../transactions/reader.ts'
import { REFERENCE_MARK, referenceIn } from '../../transactions/series/reference.ts'
import { COVERAGE, type Coverage, columnsIn } from './coverage.ts'
import { isJsonDocument, Secret } from './secret.ts'
import type { SeriesHits } from './series.ts'

export type Row = Record<string, string | number | null>

export interface Find {
  table: TableName
  place: string
  /** The issue, memory, stream or hook that the row belongs to. */
  owner: string | undefined
  row: Row
  /** The columns that held the secret, without it. */
  changes: Row
  /** Those that must keep it. */
  inUse: string[]
}

/** Rows that one statement looks through, so that none holds the event loop or fills memory. */
const WINDOW_ROWS = 200
const MIN_ALIAS_CHARACTERS = 8

/** Yields each row that holds the secret. The caller may change a row before it asks for the next. */
export async function* search(reader: Reader, secret: Secret, series: SeriesHits): AsyncGenerator<Find> {
  const needles = series.isEmpty ? secret.needles : [...secret.needles, REFERENCE_MARK]
  for (const [table, coverage] of Object.entries(COVERAGE) as [TableName, Coverage][]) {
    const { place, owner } = coverage
    if (!place) continue
    for await (const row of likelyRows(reader, table, coverage, needles)) {
      const isReference = (column: string): boolean =>
        columnsIn(coverage.stored).includes(column) && referenceIn(row[column]) !== undefined
      const holding = (...lists: (string | undefined)[]): string[] =>
        columnsIn(...lists).filter((column) => !isReference(column) && secret.isIn(`${row[column] ?? ''}`))
      const whose = (owner && secret.outOf(idIn(`${row[owner]}`)).trim()) || undefined
      const [name] = holding(coverage.names)
      if (name)
        throw invalid('text', `is part of the ${name} of the ${place} ${whose ?? ''}. Change that first`)

      const changes: Row = {}
      for (const column of holding(coverage.text, coverage.json)) {
        const value = row[column] as string
        const isJson =
          columnsIn(coverage.json).includes(column) || (table === 'history' && holdsFields(row, value))
        const rest = isJson ? secret.outOfJson(value) : secret.outOf(value)
        if (secret.isIn(rest)) throw spansJson(place)
        changes[column] = rest
      }
      for (const column of columnsIn(coverage.stored)) {
        const hit = series.behind(row[column])
        if (hit?.spansJson && (table !== 'history' || isEdit(row as unknown as HistoryRow)))
          throw spansJson(place)
        if (hit) changes[column] = hit.reference
      }
      const inUse = holding(coverage.inUse)
      if (inUse.length > 0 || Object.keys(changes).length > 0)
        yield { table, place, owner: whose, row, changes, inUse }
    }
  }
}

function spansJson(place: string): Error {
  return invalid('text', `spans the JSON of a record (${place}). Give only the value`)
}

function holdsFields(row: Row, value: string): boolean {
  return isEdit(row as unknown as HistoryRow) && value !== row.comment && isJsonDocument(value)
}

async function* likelyRows(
  reader: Reader,
  table: TableName,
  { key, text, json, names, inUse }: Coverage,
  needles: readonly string[],
): AsyncGenerator<Row> {
  const keys = columnsIn(key)
  const [from, order] = [sql.table(table), sql.join(keys.map((column) => sql.ref(column)))]
  const keyOf = (row: Row): RawBuilder<unknown> => sql`(${sql.join(keys.map((column) => row[column]))})`
  const tests = columnsIn(text, json, names, inUse).flatMap((column) =>
    needles.map((needle) => contains(sql.ref<string>(column), needle)),
  )
  for (let after = sql`true`; ; await nextTurn()) {
    const last = await reader.first(
      sql<Row>`select ${order} from ${from} where ${after} order by ${order} limit 1 offset ${sql.lit(WINDOW_ROWS - 1)}`,
    )
    const through = last ? sql`(${order}) <= ${keyOf(last)}` : sql`true`
    yield* await reader.all(
      sql<Row>`select * from ${from} where ${after} and ${through} and (${sql.join(tests, sql` or `)}) order by ${order}`,
    )
    if (!last) return
    after = sql`(${order}) > ${keyOf(last)}`
  }
}

/** A memory's key is often its first words, in lower case and cut short. That of one with the secret gives it away. */
export async function withMemoryKeys(reader: Reader, secret: Secret): Promise<Secret> {
  const words = (secret.text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-')
  const start = words.slice(0, MIN_ALIAS_CHARACTERS)
  if (start.length < MIN_ALIAS_CHARACTERS) return secret
  const past = db
    .selectFrom('history')
    .select(['details', 'old_value', 'new_value'])
    .where('issue_id', '=', WORKSPACE_KEY)
    .where(contains(sql.ref('details'), start))
  const present = db
    .selectFrom('memories')
    .selectAll()
    .where(contains(sql.ref('key'), start))
  const events = await readEvents(reader, past)
  const memories = [
    ...events.map(({ details, old_value, new_value }) => ({
      key: details,
      value: `${old_value} ${new_value}`,
    })),
    ...(await reader.all(present)),
  ]
  const keys = memories.filter(({ value }) => secret.isIn(value)).map(({ key }) => key as string)
  // A key that is only a word or two of the secret may be in other texts too, and tells little.
  return new Secret(
    secret.text,
    keys.filter((key) => key.length >= 2 * MIN_ALIAS_CHARACTERS || key.includes(words)),
  )
}
