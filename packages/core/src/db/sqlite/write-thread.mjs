import { workerData } from 'node:worker_threads'
import { openDatabase } from './driver.mjs'
import { answerWith, NO_ROWS, rowsOf } from './thread-replies.mjs'

/** @typedef {import('better-sqlite3').Database} Database */
/** @typedef {import('./thread-protocol.ts').Rows} Rows */
/** @typedef {import('./thread-protocol.ts').Statement} Statement */
/** @typedef {import('./thread-protocol.ts').WriteCommand} WriteCommand */

const MAX_PREPARED = 200

/** @type {Database | undefined} */
let connection
/** @type {Map<string, import('better-sqlite3').Statement>} */
const prepared = new Map()
/** SQLite may have rolled back at a fault, and the statements that were sent behind it would each commit. */
let fault = /** @type {unknown} */ (undefined)

/** @returns {Database} */
function connected() {
  if (connection) return connection
  const database = openDatabase(workerData.path, { fileMustExist: true, timeout: 0 })
  try {
    for (const pragma of workerData.pragmas) database.pragma(pragma)
  } catch (error) {
    database.close()
    throw error
  }
  connection = database
  return database
}

/** @param {Statement} statement @returns {Rows} */
function execute({ sql, parameters }) {
  if (prepared.size > MAX_PREPARED) prepared.clear()
  const statement = prepared.get(sql) ?? connected().prepare(sql)
  prepared.set(sql, statement)
  if (statement.reader) return rowsOf(statement, statement.raw().all(...parameters))
  statement.run(...parameters)
  return NO_ROWS
}

/** @param {Statement[]} statements @returns {Rows} */
function run(statements) {
  if (fault) throw fault
  try {
    return statements.map(execute).at(-1) ?? NO_ROWS
  } catch (error) {
    fault = error
    throw error
  }
}

answerWith((/** @type {WriteCommand} */ command) => {
  if (command.kind === 'run') return run(command.statements)
  if (command.kind === 'rollback') {
    fault = undefined
    if (connection?.inTransaction) connection.exec('rollback')
    return NO_ROWS
  }
  const database = connected()
  database.pragma(`busy_timeout = ${command.timeout}`)
  try {
    database.exec(command.sql)
    return execute({ sql: command.select, parameters: [] })
  } finally {
    database.pragma('busy_timeout = 0')
  }
})
