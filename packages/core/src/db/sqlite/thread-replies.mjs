// Plain JavaScript, as are the threads, so that Node can start them from the sources as well as from the bundle.
import { parentPort } from 'node:worker_threads'

/** @typedef {import('./thread-protocol.ts').Rows} Rows */
/** @typedef {import('./thread-protocol.ts').MoreCommand} MoreCommand */
/** @typedef {import('./thread-protocol.ts').ThreadReply} ThreadReply */

/** The main thread takes in a message without a pause, so a long result goes in parts. */
const VALUES_PER_REPLY = 10_000

/** @type {Rows} */
export const NO_ROWS = { columns: [], rows: [] }

/** @type {Map<number, Rows & { sent: number }>} */
const unfinished = new Map()
let lastResult = 0

/** @param {import('better-sqlite3').Statement} statement @param {unknown[]} rows @returns {Rows} */
export function rowsOf(statement, rows) {
  return { columns: statement.columns().map(({ name }) => name), rows: /** @type {unknown[][]} */ (rows) }
}

/** @param {number} id @returns {ThreadReply} */
function nextPart(id) {
  const result = unfinished.get(id) ?? { ...NO_ROWS, sent: 0 }
  const { columns, rows, sent } = result
  result.sent += Math.ceil(VALUES_PER_REPLY / Math.max(columns.length, 1))
  if (result.sent >= rows.length) unfinished.delete(id)
  return { columns, rows: rows.slice(sent, result.sent), more: unfinished.has(id) ? id : undefined }
}

/**
 * @template {{ kind: string }} Command
 * @param {(command: Command) => Rows} perform @returns {void}
 */
export function answerWith(perform) {
  parentPort?.on('message', (/** @type {Command | MoreCommand} */ command) => {
    try {
      if (!('result' in command)) unfinished.set(++lastResult, { ...perform(command), sent: 0 })
      parentPort?.postMessage(nextPart('result' in command ? command.result : lastResult))
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error)
      parentPort?.postMessage({ fault: { code, message } })
    }
  })
}
