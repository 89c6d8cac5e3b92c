import { workerData } from 'node:worker_threads'
import { openDatabase } from './driver.mjs'
import { answerWith, NO_ROWS, rowsOf } from './thread-replies.mjs'

/** @typedef {import('better-sqlite3').Database} Database */
/** @typedef {import('./thread-protocol.ts').ReadCommand} ReadCommand */
/** @typedef {{ statement: import('better-sqlite3').Statement, rows: IterableIterator<unknown> }} Cursor */
/** @typedef {{ database: Database, cursors: Map<number, Cursor> }} Snapshot */

const MAX_IDLE_CONNECTIONS = 2

/** @type {Map<number, Snapshot>} */
const snapshots = new Map()
/** @type {Database[]} */
const idle = []

/** @returns {Database} */
function connect() {
  const database = openDatabase(workerData.path, { readonly: true, fileMustExist: true })
  database.pragma('cache_size = -2000')
  return database
}

/** @param {number} id @returns {Snapshot} */
function snapshotOf(id) {
  let snapshot = snapshots.get(id)
  if (!snapshot) {
    snapshot = { database: idle.pop() ?? connect(), cursors: new Map() }
    snapshots.set(id, snapshot)
    snapshot.database.exec('begin')
  }
  return snapshot
}

/** @param {number} id @returns {void} */
function end(id) {
  const snapshot = snapshots.get(id)
  if (!snapshot) return
  snapshots.delete(id)
  for (const cursor of snapshot.cursors.values()) cursor.rows.return?.()
  if (snapshot.database.inTransaction) snapshot.database.exec('rollback')
  if (idle.length < MAX_IDLE_CONNECTIONS) idle.push(snapshot.database)
  else snapshot.database.close()
}

answerWith((/** @type {ReadCommand} */ command) => {
  if (command.kind === 'end') {
    end(command.snapshot)
    return NO_ROWS
  }
  const { database, cursors } = snapshotOf(command.snapshot)
  const { sql, parameters } = command
  if (command.kind === 'run') {
    const statement = database.prepare(sql).raw()
    return rowsOf(statement, statement.all(parameters))
  }

  let cursor = cursors.get(command.cursor)
  if (!cursor) {
    const statement = database.prepare(sql).raw()
    cursor = { statement, rows: statement.iterate(parameters) }
    cursors.set(command.cursor, cursor)
  }
  const rows = []
  while (rows.length < command.rows) {
    const next = cursor.rows.next()
    if (next.done) break
    rows.push(next.value)
  }
  return rowsOf(cursor.statement, rows)
})
