// Plain JavaScript, as are the threads, so that Node can start them from the sources as well as from the bundle.
import { parentPort } from 'node:worker_threads'

/** @typedef {import('./thread-protocol.ts').Rows} Rows */
/** @typedef {import('./thread-protocol.ts').MoreCommand} MoreCommand */
/** @typedef {import('./thread-protocol.ts').ThreadReply} ThreadReply */

/** The main thread takes in a message without a pause, so a long result goes in parts. */
const VALUES_PER_REPLY = 10_000

/** @type {Rows} */
export const NO_ROWS = { columns: '[]', rows: [] }

/** @type {Map<number, Rows & { sent: number }>} */
const unfinished = new Map()
let lastResult = 0

/** @type {WeakMap<object, { width: number, columns: string }>} */
const layouts = new WeakMap()

/** @param {import('better-sqlite3').Statement} statement @param {unknown[]} found @returns {Rows} */
export function rowsOf(statement, found) {
  const rows = /** @type {unknown[][]} */ (found)
  if (!rows[0]) return NO_ROWS
  let layout = layouts.get(statement)
  // Asking costs more than most statements do. Another process may have added a column since.
  if (layout?.width !== rows[0].length) {
    layout = {
      width: rows[0].length,
      columns: JSON.stringify(statement.columns().map(({ name }) => ({ name }))),
    }
    layouts.set(statement, layout)
  }
  return { columns: layout.columns, rows }
}

/** @param {number} id @returns {ThreadReply} */
function nextPart(id) {
  const result = unfinished.get(id) ?? { ...NO_ROWS, sent: 0 }
  const { columns, rows, sent } = result
  result.sent += Math.ceil(VALUES_PER_REPLY / (rows[0]?.length ?? 1))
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
