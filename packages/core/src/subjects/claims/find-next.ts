// Finds what a claim takes, and holds the write lock for no scan.

import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql } from 'kysely'
import type { IssueRow } from '../../db/schema.ts'
import { bounds } from '../../transactions/bounds.ts'
import { Unprepared } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Write } from '../../transactions/write.ts'
import { fixed } from '../queries/filter/clause.ts'
import { fewDescendants } from '../queries/filter/descendants.ts'
import { rowsOf, type Stretch, walk } from '../queries/filter/walk.ts'
import { awaitedAheadOf, requirePlan } from '../ready/impact.ts'
import { inReadyOrder, isCostlyToState } from '../ready/predicate.ts'
import { wakeDeferred } from '../ready/wake-deferred.ts'
import { actorKey, type ClaimNextInput, claimConditions } from './claimable.ts'
import { heldLocks, locksOf, withoutLocks } from './locks.ts'
import { type Claimants, firstShortlisted, shortlisting } from './shortlist.ts'

const LONG_LOOK_MS = 0.5

const WHOLE_ROWS = rowsOf<IssueRow>(fixed(sql`issues.*`))

/** The first ready issue that is unassigned, the actor's own or a pool's, and whose locks are free. */
export async function findNext(
  write: Write,
  input: ClaimNextInput,
  actor: string,
): Promise<IssueRow | undefined> {
  await wakeDeferred(write)
  const find = input.order_by ? firstByImpact : firstBySort
  const keys = [actorKey(actor)]
  const found = await find(write, input, { keys, locks: [] })
  if (!found || locksOf(found).length === 0) return found
  return find(write, input, { keys, locks: await heldLocks(write) })
}

/** The first issues in the order of `sort`, as far as bounded work under the write lock can tell. */
export async function firstWithinReach(
  reader: Reader,
  input: ClaimNextInput,
  claimants: Claimants,
  count: number,
): Promise<Stretch<IssueRow>> {
  const listed = await firstShortlisted(reader, input, claimants, count)
  if (listed) {
    const { rows } = await select(reader, input, claimants, { count, among: listed.ids })
    return { rows, isCut: listed.isCut || rows.length < listed.ids.length }
  }
  const among = input.parent ? await fewDescendants(reader, input.parent) : undefined
  if (!among && isCostlyToState(input)) return { rows: [], isCut: true }
  return select(reader, input, claimants, { count, among, reach: bounds.claimReach })
}

async function firstBySort(
  write: Write,
  input: ClaimNextInput,
  claimants: Claimants,
): Promise<IssueRow | undefined> {
  return (await firstOrYield(write, input, claimants, 1))[0]
}

/** By priority alone it would take the first. Only an issue that others wait for can overtake that. */
async function firstByImpact(
  write: Write,
  given: ClaimNextInput,
  claimants: Claimants,
): Promise<IssueRow | undefined> {
  await requirePlan(write)
  const { order_by: _order, sort: _sort, ...input } = given
  // A filter with fewer matches than this needs no look at the rest of the plan.
  const few = bounds.shortlist / 2
  const rows = await firstOrYield(write, input, claimants, few)
  const [first] = rows
  if (!first) return undefined
  const everyMatch = rows.length < few ? rows.map(({ id }) => id) : undefined
  for (const among of await awaitedAheadOf(write, first.priority, everyMatch)) {
    const [found] = (await select(write, input, claimants, { count: 1, among })).rows
    if (found) return found
  }
  return first
}

async function firstOrYield(
  write: Write,
  input: ClaimNextInput,
  claimants: Claimants,
  count: number,
): Promise<IssueRow[]> {
  if (!write.mayYield) return (await select(write, input, claimants, { count })).rows
  const start = performance.now()
  const { rows, isCut } = await firstWithinReach(write, input, claimants, count)
  // A group may hold 64 such claims.
  if (performance.now() - start > LONG_LOOK_MS) await nextTurn()
  if (isCut) throw new Unprepared(shortlisting(write, input))
  return rows
}

async function select(
  reader: Reader,
  input: ClaimNextInput,
  { keys, locks }: Claimants,
  { count, among, reach = Infinity }: { count: number; among?: readonly string[]; reach?: number },
): Promise<Stretch<IssueRow>> {
  const where = await claimConditions(reader, input, keys, among)
  if (locks.length > 0) where.push(...withoutLocks(locks))
  return walk(reader, WHOLE_ROWS, inReadyOrder(reader, where, input.sort, among), { count, reach })
}
