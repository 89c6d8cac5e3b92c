// A walk looks at a bounded stretch of an index, so that a filter which matches nothing costs little.
import { type Expression, sql } from 'kysely'
import type { Query } from '../../../db/query.ts'
import type { Reader } from '../../../transactions/reader.ts'
import {
  allOf,
  type Clause,
  clause,
  fixed,
  ifAll,
  ifEach,
  limitTo,
  type Selection,
  selectIssues,
  statementOf,
  wideInteger,
} from './clause.ts'
import { sievesByLabel } from './labels.ts'

export interface Stretch<Row> {
  /** The first rows in order. */
  rows: Row[]
  /** The walk ran out of reach first, so more may match. */
  isCut: boolean
}

export interface Walk {
  /** How many rows are wanted. */
  count: number
  /** How many index entries each selection may visit. */
  reach: number
}

/** How the rows of a walk are selected. */
interface Yield<Row> {
  /** For a selection that needs no bound. */
  readonly columns: Clause
  select(selection: Selection, walk: Walk): Query<Row>
  isMark(row: Row): boolean
}

const ID = fixed(sql`id`)
const WORDS = {
  start: fixed(sql`select found from (select`),
  asFound: fixed(sql`as found from issues`),
  alias: fixed(sql`as walked`),
  where: fixed(sql`where`),
  lookUp: fixed(sql`(select`),
  lookUpEnd: fixed(sql`from issues where issues.id = walked.id)`),
  orderBy: fixed(sql`order by`),
  mark: fixed(sql`) as seen where found is not null union all select '' from (select 1 from issues where`),
  fence: fixed(sql`and created_at < coalesce((select created_at from issues where`),
  fenceEnd: fixed(sql`), '~')`),
  end: fixed(sql`) as beyond`),
  select: fixed(sql`select`),
  from: fixed(sql`from (`),
  joinRows: fixed(sql`) as walk left join issues on issues.id = walk.found`),
}
const entryAfter = clause((entries: number) => sql`limit 1 offset ${wideInteger(entries)}`)

/**
 * Selects `value` of each match. The conditions lie in a `case`, so the limit counts entries and not matches.
 * If too few match and the index goes on, a last row of '' says so. Otherwise that part never runs.
 */
function walkOf(value: Clause, selection: Selection, { count, reach }: Walk): Clause[] {
  const { where, range = [], order, indexOrder } = selection
  const tests = where.filter((test) => !range.includes(test))
  const beyond = [...allOf(range), WORDS.orderBy, (indexOrder ?? order) as Clause, entryAfter(reach)]
  return [
    ...[
      WORDS.start,
      ...foundAtEntry(tests, value),
      WORDS.asFound,
      ...(tests.some(sievesByLabel) ? [WORDS.alias] : []),
      WORDS.where,
      ...allOf(range),
    ],
    // Ties are sorted before the limit applies, and an import can give every issue one time.
    ...(indexOrder ? [WORDS.fence, ...beyond, WORDS.fenceEnd] : []),
    ...[WORDS.orderBy, order as Clause, limitTo(reach)],
    ...[WORDS.mark, ...beyond, WORDS.end, limitTo(count)],
  ]
}

/** Behind the label bits the row is looked up apart, or PostgreSQL would fetch it for every entry. */
function foundAtEntry(tests: readonly Clause[], value: Clause): Clause[] {
  const sieves = tests.filter(sievesByLabel)
  if (sieves.length === 0) return ifAll(tests, value)
  const others = tests.filter((test) => !sieves.includes(test))
  return ifEach(sieves, [WORDS.lookUp, ...ifAll(others, value), WORDS.lookUpEnd])
}

/** One text of each issue, which is never empty, as `found`. */
export function textOf(text: Expression<string>): Yield<{ found: string }> {
  const value = fixed(text)
  return {
    columns: fixed(sql`${text} as found`),
    select: (selection, walk) => statementOf(walkOf(value, selection, walk)),
    isMark: ({ found }) => found === '',
  }
}

/** Columns of each issue, `id` among them. */
export function rowsOf<Row extends { id: string }>(columns: Clause): Yield<Row> {
  return {
    columns,
    select: (selection, walk) =>
      statementOf([WORDS.select, columns, WORDS.from, ...walkOf(ID, selection, walk), WORDS.joinRows]),
    isMark: ({ id }) => id === null,
  }
}

/** The first rows of the selections, one after another. With an infinite reach it is never cut. */
export async function walk<Row>(
  reader: Reader,
  shown: Yield<Row>,
  selections: readonly Selection[],
  { count, reach }: Walk,
): Promise<Stretch<Row>> {
  const rows: Row[] = []
  for (const selection of selections) {
    const left = count - rows.length
    if (left === 0 || selection.among?.length === 0) break
    const found = await reader.all(
      reach === Infinity || selection.among
        ? selectIssues<Row>(shown.columns, selection, left)
        : shown.select(selection, { count: left, reach }),
    )
    for (const row of found) {
      if (shown.isMark(row)) return { rows, isCut: true }
      rows.push(row)
    }
  }
  return { rows, isCut: false }
}
