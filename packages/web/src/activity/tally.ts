import type { Card } from '../live/cards.ts'

export interface Bucket {
  readonly start: number
  created: number
  closed: number
}

/** `count` spans of `size` milliseconds, on the reader's own hours and days. The last one holds `end`. */
export function tally(cards: Iterable<Card>, end: number, size: number, count: number): Bucket[] {
  const midnight = new Date(end).setHours(24, 0, 0, 0)
  const first = midnight - Math.floor((midnight - end - 1) / size) * size - count * size
  const buckets = Array.from({ length: count }, (_, index) => ({
    start: first + index * size,
    created: 0,
    closed: 0,
  }))
  const add = (time: number, series: 'created' | 'closed'): void => {
    const bucket = time >= first && buckets[Math.floor((time - first) / size)]
    if (bucket) bucket[series]++
  }
  for (const { createdAt, closedAt } of cards) {
    add(createdAt, 'created')
    if (closedAt) add(closedAt, 'closed')
  }
  return buckets
}

/** The first and the last time that an issue was created or closed. */
export function extentOf(cards: Iterable<Card>, now: number): { first: number; last: number } {
  let [first, last] = [now, 0]
  for (const { createdAt, closedAt = 0 } of cards) {
    // An import may carry the year 1 for a time that was never set.
    if (createdAt > 0) first = Math.min(first, createdAt)
    last = Math.max(last, createdAt, closedAt)
  }
  return { first, last: last || now }
}
