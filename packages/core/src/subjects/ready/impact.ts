import { sql } from 'kysely'
import { oneOf } from '../../db/query.ts'
import { KeptInStep } from '../../logs/feed/digest.ts'
import { Unprepared } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Write } from '../../transactions/write.ts'
import { type Clause, clause, type Selection } from '../queries/filter/clause.ts'
import { priorityIs } from '../queries/filter/columns.ts'
import { type Impact, Plan } from './plan.ts'
import { byPriority, inReadyOrder, type ReadyOrder } from './predicate.ts'

/** P0 and P1 each come before all that is less urgent, however long its chain. */
const BANDS = [[0], [1], [2, 3, 4]]
const PRIORITIES = 5

const plan = new KeptInStep(() => new Plan())

const idNotIn = clause((ids: readonly string[]) => sql`not (${oneOf('id', ids)})`)

/** The selections that, one after another, give the order. Only they decide what is ready: the plan just ranks it. */
export async function inWantedOrder(
  reader: Reader,
  where: Clause[],
  order: ReadyOrder,
  among?: readonly string[],
): Promise<Selection[]> {
  if (!order.order_by) return inReadyOrder(reader, where, order.sort, among)
  const ranks = await ranksAt(reader, among)
  return BANDS.flatMap((band) => {
    const awaited = ranks.filter(({ priority }) => band.includes(priority))
    // An issue's own priority is never more urgent than the one that it inherits.
    const placed = ranks.filter(({ priority }) => priority <= Math.max(...band)).map(({ ids }) => ids)
    const rest = idNotIn(concatenated(placed))
    return [
      ...awaited.map(({ ids }) => ({ ...byPriority(where), among: ids })),
      ...band.map((priority) => ({ ...byPriority([...where, priorityIs(priority), rest]), among })),
    ]
  })
}

/** The issues that come before all others of this priority, a rank at a time. */
export async function awaitedAheadOf(
  reader: Reader,
  priority: number,
  among?: readonly string[],
): Promise<string[][]> {
  const ranks = await ranksAt(reader, among)
  return BANDS.filter((band) => Math.min(...band) <= priority).flatMap((band) =>
    ranks.filter((rank) => band.includes(rank.priority)).map(({ ids }) => ids),
  )
}

/** Gives up the write's turn, if it would otherwise work out the whole plan under the lock. */
export async function requirePlan(write: Write): Promise<void> {
  const preparation = write.mayYield && (await plan.lackedBy(write))
  if (preparation) throw new Unprepared(preparation)
}

async function ranksAt(reader: Reader, among?: readonly string[]): Promise<(Impact & { ids: string[] })[]> {
  const { impacts } = await plan.at(reader)
  return byRank(among ? among.flatMap((id) => entryOf(impacts, id)) : impacts)
}

function entryOf(impacts: ReadonlyMap<string, Impact>, id: string): [string, Impact][] {
  const impact = impacts.get(id)
  return impact ? [[id, impact]] : []
}

/** The longest chain first, and then the most urgent. */
function byRank(impacts: Iterable<[string, Impact]>): (Impact & { ids: string[] })[] {
  const ranks = new Map<number, Impact & { ids: string[] }>()
  for (const [id, impact] of impacts) {
    const key = impact.chain * PRIORITIES + impact.priority
    const rank = ranks.get(key)
    if (rank) rank.ids.push(id)
    else ranks.set(key, { ...impact, ids: [id] })
  }
  return [...ranks.values()].sort((a, b) => b.chain - a.chain || a.priority - b.priority)
}

/** `flat` takes many times as long. */
function concatenated(lists: readonly string[][]): string[] {
  const all: string[] = []
  for (const list of lists) for (const id of list) all.push(id)
  return all
}
