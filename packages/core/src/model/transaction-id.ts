import { randomUUID } from 'node:crypto'
import { rememberingLast } from './remembering-last.ts'
import { type Instant, instantAt, millisecondsOf } from './time.ts'

const timePart = rememberingLast((now: Instant) => {
  const time = millisecondsOf(now).toString(16).padStart(12, '0')
  return `${time.slice(0, 8)}-${time.slice(8)}-7`
})

/** A UUID of version 7. It holds the write's time, by which the write is found without an index of its own. */
export function newTransactionId(now: Instant): string {
  return timePart(now) + randomUUID().slice(15)
}

/** Nothing for an id of format 1, which is all random. */
export function timeOfTransaction(id: string): Instant | undefined {
  const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(id) ?? []
  return high ? instantAt(Number.parseInt(high + low, 16)) : undefined
}
