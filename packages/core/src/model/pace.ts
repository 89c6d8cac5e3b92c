import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 2
/** How many small steps go between two turns of the event loop. */
const STRIDE = 2000

/** For a long computation: await the result between its steps, and other requests get their turns. */
export function pacer(): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since < SLICE_MS) return
    await setImmediate()
    since = performance.now()
  }
}

/** A loop of small steps over any number of items. It also visits what an array or a Set gains on the way. */
export async function forEachPaced<T>(items: Iterable<T>, visit: (item: T) => unknown): Promise<void> {
  let count = 0
  for (const item of items) {
    visit(item)
    if (++count % STRIDE === 0) await setImmediate()
  }
}

/** A stable sort of any number of items. */
export async function sortPaced<T>(items: readonly T[], compare: (a: T, b: T) => number): Promise<T[]> {
  if (items.length <= STRIDE) return items.toSorted(compare)
  const middle = items.length >> 1
  const front = await sortPaced(items.slice(0, middle), compare)
  const back = await sortPaced(items.slice(middle), compare)
  await setImmediate()
  // The built-in sort finds the two runs, and only merges them.
  return front.concat(back).sort(compare)
}
