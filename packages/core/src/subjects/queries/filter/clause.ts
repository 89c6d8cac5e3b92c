import { type Expression, type RawBuilder, sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import { oneOf, type Query, statement } from '../../../db/query.ts'

/** A piece of SQL, apart from its values. Statements made of the same pieces are compiled once. */
export interface Clause {
  /** Absent on a piece that is built for one request. */
  readonly shape?: number
  readonly values: readonly unknown[]
  /** It rules issues out without reading their rows, so it is tested first. */
  readonly isEarly?: boolean
  /** It tests a set, which PostgreSQL might search anew for each row if the planner could not join it. */
  readonly isJoin?: boolean
  build(...values: readonly unknown[]): Expression<unknown>
}

/** Rows of `issues`. */
export interface Selection {
  readonly where: readonly Clause[]
  readonly order?: Clause
  /** More conditions: those that pick an index in this order, and a range of it. */
  readonly range?: readonly Clause[]
  /** The index's own order, `created_at`, if it does not settle ties as `order` does. */
  readonly indexOrder?: Clause
  /** No other issue matches, so these are looked up and sorted. */
  readonly among?: readonly string[]
}

let lastShape = 0

/** Declares a piece at module level. As with `statement`, `build` may only pass its arguments on as values. */
export function clause<Values extends unknown[]>(
  build: (...values: Values) => Expression<unknown>,
  { isEarly, isJoin }: Pick<Clause, 'isEarly' | 'isJoin'> = {},
): (...values: Values) => Clause {
  const shape = ++lastShape
  return (...values) => ({ shape, values, isEarly, isJoin, build: build as Clause['build'] })
}

export function fixed(expression: Expression<unknown>): Clause {
  return clause(() => expression)()
}

export function singleUse(expression: Expression<unknown>): Clause {
  return { values: [], build: () => expression }
}

export function expressionOf({ build, values }: Clause): Expression<unknown> {
  return build(...values)
}

/**
 * PostgreSQL would otherwise give the value its column's narrow type, and SQLite would prepare a
 * statement anew each time that its limit is bound.
 */
export function wideInteger(value: number): Expression<number> {
  return sql`cast(${value} as bigint)`
}

const SELECT = fixed(sql`select`)
const FROM = fixed(sql`from issues where`)
const AND = fixed(sql`and`)
const TRUE = fixed(sql`true`)
const ORDER_BY = fixed(sql`order by`)
export const limitTo = clause((rows: number) => sql`limit ${wideInteger(rows)}`)

const WHEN = fixed(sql`case when`)
const THEN = fixed(sql`then`)
const END = fixed(sql`end`)
export const idIn = clause((ids: readonly string[]) => oneOf('id', ids))
// No index has this order, so none is walked whole to find a few issues.
const SORT_BY = fixed(sql`order by priority * 0,`)

const statements = new LRUCache<string, (values: unknown[]) => Query<unknown>>({ max: 300 })

export function allOf(conditions: readonly Clause[]): Clause[] {
  const pieces: Clause[] = []
  for (const condition of conditions) pieces.push(AND, condition)
  return pieces.length === 0 ? [TRUE] : pieces.slice(1)
}

/**
 * `value` if all the tests hold, or else null. The planner cannot see into it. The early tests have a `case`
 * each, since SQLite reorders the parts of an `and`, and would read every row.
 */
export function ifAll(tests: readonly Clause[], value: Clause): Clause[] {
  const late = [WHEN, ...allOf(tests.filter(({ isEarly }) => !isEarly)), THEN, value, END]
  return ifEach(
    tests.filter(({ isEarly }) => isEarly),
    late,
  )
}

export function ifEach(tests: readonly Clause[], value: readonly Clause[]): Clause[] {
  return [...tests.flatMap((test) => [WHEN, test, THEN]), ...value, ...tests.map(() => END)]
}

export function selectIssues<Row>(columns: Clause, selection: Selection, limit = Infinity): Query<Row> {
  const { order, among } = selection
  const pieces = [SELECT, columns, FROM, ...conditionsOf(selection)]
  if (order) pieces.push(among ? SORT_BY : ORDER_BY, order)
  if (limit <= Number.MAX_SAFE_INTEGER) pieces.push(limitTo(limit))
  return statementOf(pieces)
}

function conditionsOf({ where, range = [], among }: Selection): Clause[] {
  const joins = where.filter(({ isJoin }) => isJoin)
  const tests = where.filter((each) => !each.isJoin && !range.includes(each))
  if (among) return [...allOf([idIn(among), ...joins]), AND, ...ifAll([...range, ...tests], TRUE)]
  // SQLite would read each row before it tried a subquery.
  if (range.length > 0 && tests.some(({ isEarly }) => isEarly))
    return [...allOf([...range, ...joins]), AND, ...ifAll(tests, TRUE)]
  return allOf([...range, ...joins, ...tests])
}

export function statementOf<Row>(pieces: readonly Clause[]): Query<Row> {
  const values: unknown[] = []
  let key = ''
  for (const piece of pieces) {
    for (const value of piece.values) values.push(value)
    key += `${piece.shape},`
  }
  if (pieces.some(({ shape }) => shape === undefined)) return assemble(pieces, values)
  let prepared = statements.get(key)
  if (!prepared) {
    prepared = statement((placeholders: unknown[]) => assemble(pieces, placeholders))
    statements.set(key, prepared)
  }
  return prepared(values) as Query<Row>
}

function assemble<Row>(pieces: readonly Clause[], values: readonly unknown[]): RawBuilder<Row> {
  let next = 0
  const built = pieces.map((piece) => piece.build(...piece.values.map(() => values[next++])))
  return sql<Row>`${sql.join(built, sql` `)}`
}
