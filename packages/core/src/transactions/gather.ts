import { setImmediate as nextTurn } from 'node:timers/promises'

/** Requests that came in while the last were being read would otherwise need a group of their own. One alone never waits. */
export async function whileMoreArrive(count: () => number, enough: number): Promise<void> {
  for (let seen = 1; seen < count() && count() < enough; await nextTurn()) seen = count()
}
