import Database from 'better-sqlite3'
import { onTestFinished, vi } from 'vitest'
import type { SqlText, Transaction } from '../db/engine.ts'
import { bindable } from '../db/sqlite/connection.ts'
import { bounds } from '../transactions/bounds.ts'
import type { Store } from '../transactions/store.ts'
import { locationOf } from './index.ts'

const usual = { ...bounds }

const TABLES = {
  issues: 'id',
  labels: 'issue_id',
  edges: 'issue_id',
  metadata_values: 'issue_id',
  comments: 'issue_id',
}

/** Until the test ends, so that a small workspace is a large one. */
export function shrinkBounds(smaller: Partial<typeof bounds>) {
  Object.assign(bounds, smaller)
  onTestFinished(() => void Object.assign(bounds, usual))
}

type Count = (transaction: Transaction, statement: SqlText) => Promise<number>

/** Counts the rows and index entries that are visited in the quick lane, or under the write lock. */
export function countVisits(store: Store) {
  const count = store.engine.name === 'sqlite' ? countOnSqlite(store) : countOnPostgres
  const seen = { visits: 0, longReads: 0 }
  const watch = <T extends Transaction>(transaction: T): T => {
    const run = transaction.run.bind(transaction)
    const unwatched = { run } as Transaction
    let last: Promise<unknown> = Promise.resolve()
    transaction.run = <Row>(statement: SqlText) => {
      const rows = last.then(async () => {
        const readsIssues =
          /^\s*(select|with)/.test(statement.sql) && /issues|labels|edges|comments/.test(statement.sql)
        const visits = readsIssues ? await count(unwatched, statement) : 0
        seen.visits += visits
        return run<Row>(statement)
      })
      last = rows.catch(() => {})
      return rows
    }
    return transaction
  }
  const { engine } = store
  const [beginRead, beginWrite] = [engine.beginRead.bind(engine), engine.beginWrite.bind(engine)]
  vi.spyOn(engine, 'beginWrite').mockImplementation((kind) => beginWrite(kind).then(watch))
  vi.spyOn(engine, 'beginRead').mockImplementation((lane) => {
    if (lane === 'long') seen.longReads++
    return lane === 'long' ? beginRead(lane) : beginRead(lane).then(watch)
  })
  return async (request: () => Promise<unknown>) => {
    Object.assign(seen, { visits: 0, longReads: 0 })
    await request()
    return { ...seen }
  }
}

/** Runs the statement again, through views that count. A view's condition is the first to be tested. */
function countOnSqlite(store: Store): Count {
  const database = new Database((locationOf(store) as { path: string }).path, { readonly: true })
  onTestFinished(() => void database.close())
  let visits = 0
  database.function('visit', (_: unknown) => ++visits)
  for (const [table, key] of Object.entries(TABLES)) {
    const inEveryIndex = table === 'issues' ? 'rowid' : key
    database.exec(`create temp view ${table} as select * from main.${table} where visit(${inEveryIndex})`)
  }
  return async (_transaction, { sql, parameters }) => {
    visits = 0
    database.prepare(sql).all(bindable(parameters))
    return visits
  }
}

const countOnPostgres: Count = async (transaction, statement) => {
  const sql = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as visits from pg_class
    where relnamespace = current_schema()::regnamespace`
  const soFar = async () =>
    (await transaction.run<{ visits: number }>({ sql, parameters: [], reused: true }))[0]?.visits ?? 0
  const before = await soFar()
  await transaction.run(statement)
  return (await soFar()) - before
}
