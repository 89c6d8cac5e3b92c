import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Query } from '../db/query.ts'
import { bounds } from './bounds.ts'
import type { StoreContext } from './context.ts'
import { Reader } from './reader.ts'

const SLICE_MS = 8

/** How long each store's quick reads have held the event loop since they last let it go. */
const held = new WeakMap<StoreContext, { ms: number; pause?: Promise<void> }>()

/** Thrown by a quick read that finds itself to be long. The store starts it again in the long lane. */
export class NotQuick extends Error {}

/** A snapshot in the quick lane. Each of its statements is short, and a crowd of them takes breaks. */
export class QuickReader extends Reader {
  override readonly isQuick = true

  override all<Row>(query: Query<Row>): Promise<Row[]> {
    const time = held.get(this.context) ?? { ms: 0 }
    if (time.ms === 0) held.set(this.context, time)
    if (time.ms > SLICE_MS) {
      time.pause ??= nextTurn().then(() => void held.delete(this.context))
      return time.pause.then(() => this.all(query))
    }
    const start = performance.now()
    const rows = super.all(query)
    time.ms += performance.now() - start
    return rows
  }
}

/** Call before reading this many rows. */
export function expectRows(reader: Reader, rows: number): void {
  if (rows > bounds.fewRows) requireLongLane(reader)
}

/** For work that no index bounds. */
export function requireLongLane(reader: Reader): void {
  if (reader.isQuick) throw new NotQuick()
}
