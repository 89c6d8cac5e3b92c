import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import pg from 'pg'
import { onTestFinished } from 'vitest'
import { db } from '../db/query.ts'
import { readEvents } from '../logs/history/events.ts'
import type { Answer } from '../model/answer.ts'
import { readAnswer } from '../model/answer.ts'
import type { EventRecord } from '../model/records/journal.ts'
import { DEFAULT_JOURNAL_SETTINGS } from '../model/settings/journal.ts'
import { addDependencies } from '../subjects/dependencies/edit-dependencies.ts'
import { createIssue } from '../subjects/issues/create.ts'
import type { Operation } from '../transactions/operation.ts'
import { inFull } from '../transactions/series/read.ts'
import type { Store, StoreOptions } from '../transactions/store.ts'
import { initializeWorkspace } from '../upkeep/workspace/initialize.ts'
import { openStore } from '../upkeep/workspace/open-store.ts'

type Location = { path: string } | { url: string; schema: string }

const locations = new WeakMap<Store, Location>()
const postgresUrl = process.env.STRAND_TEST_DATABASE_URL

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'strand-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

async function openAt(
  location: Location,
  options: StoreOptions & { readOnly?: boolean; lockTimeoutMs?: number },
) {
  const { readOnly, lockTimeoutMs } = options
  const store = await openStore({ ...location, create: !readOnly, readOnly, lockTimeoutMs }, options)
  onTestFinished(() => store.close())
  locations.set(store, location)
  return store
}

function engine(name: 'sqlite' | 'postgres', newLocation: () => Location) {
  return {
    name,
    newLocation,
    /** A new workspace with the prefix `bd` and the journal on, closed when the test ends. */
    async open(options: StoreOptions & { lockTimeoutMs?: number } = {}) {
      const store = await openAt(newLocation(), options)
      await initializeWorkspace(store, {
        prefix: 'bd',
        journal: { ...DEFAULT_JOURNAL_SETTINGS, enabled: true },
      })
      return store
    },
  }
}

export const sqlite = engine('sqlite', () => ({ path: join(temporaryFolder(), 'strand.sqlite') }))

const postgres = (url: string) =>
  engine('postgres', () => ({ url, schema: `test_${randomUUID().replaceAll('-', '')}` }))

export const engines = postgresUrl ? [sqlite, postgres(postgresUrl)] : [sqlite]

export const locationOf = (store: Store) => locations.get(store) as Location

/** A second store on the same database, as another process would have. */
export function openAgain(store: Store, options: Parameters<typeof openAt>[1] = {}) {
  return openAt(locationOf(store), options)
}

/** Runs SQL on a connection of its own, as a person in a database shell would. */
export async function runSqlFromOutside(store: Store, sql: string) {
  const location = locationOf(store)
  if ('path' in location) {
    const database = new Database(location.path)
    try {
      database.exec(sql)
    } finally {
      database.close()
    }
    return
  }
  const client = new pg.Client(location.url)
  await client.connect()
  await client.query(`set search_path = ${location.schema}; ${sql}`).finally(() => client.end())
}

/** Runs an operation and parses its answer. */
export async function call<Input, T>(store: Store, operation: Operation<Input, Answer<T>>, input: Input) {
  return readAnswer<T>(await store.run(operation, input))
}

/** Creates a task with this id. */
export function addIssue(store: Store, id: string, more = {}) {
  return call(store, createIssue, { actor: 'planner', id, title: `Issue ${id}`, issue_type: 'task', ...more })
}

/** Every journal record that is kept. */
export async function journalOf(store: Store): Promise<EventRecord[]> {
  const rows = await store.read(async (reader) =>
    inFull(reader, await reader.all(db.selectFrom('journal').select('record').orderBy('seq')), 'record'),
  )
  return rows.map(({ record }) => JSON.parse(record))
}

/** Every row of history, with its long values in full. */
export function historyRowsOf(store: Store) {
  return store.read((reader) => readEvents(reader, db.selectFrom('history').selectAll().orderBy('seq')))
}

/** An issue's columns, or undefined. */
export function rowOf(store: Store, id: string) {
  return store.read((reader) => reader.first(db.selectFrom('issues').selectAll().where('id', '=', id)))
}

/** Adds the edges, each given as `source type target`. */
export function link(store: Store, ...edges: string[]) {
  return call(store, addDependencies, {
    actor: 'planner',
    edges: edges.map((edge) => {
      const [issue_id = '', type = '', depends_on_id = ''] = edge.split(' ')
      return { issue_id, depends_on_id, type }
    }),
  })
}

export { trimAuditEvents } from '../subjects/audit/retention.ts'
export { trimDeletedIssues } from '../subjects/issues/removal/keep.ts'
export { countVisits, shrinkBounds } from './bounds.ts'
export { certifyLoopback, startEndpoint } from './endpoint.ts'
export { startRelay } from './relay.ts'
export { seed } from './seed.ts'
export { db, openStore }
