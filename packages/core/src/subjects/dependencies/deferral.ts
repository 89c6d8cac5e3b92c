import { compareBytewise } from '@strand/common'
import { sql } from 'kysely'
import { inBatches } from '../../db/batches.ts'
import { oneOf, statement } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import { groupRows } from '../../model/group-rows.ts'
import { forEachPaced, sortPaced } from '../../model/pace.ts'
import { END_OF_TIME } from '../../model/time.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Write } from '../../transactions/write.ts'
import { childrenAtMost, expectFamilies } from './family-size.ts'

// `held_until` is the latest end among the deferrals of an issue and all its ancestors.
// It does not depend on the time, so a date that passes frees a whole subtree with no write.

type Deferral = Pick<IssueRow, 'status' | 'defer_until'>
export type Hold = Pick<IssueRow, 'id' | 'held_until'>

const selectFamilies = statement(
  (args: { ids: string[] }) => sql<Hold & Deferral>`
    with recursive family(id) as (
      select id from issues where ${oneOf('id', args.ids)}
      union
      select link.issue_id from family cross join edges link
      where link.depends_on_id = family.id and link.type = 'parent-child')
    select issues.id, status, defer_until, held_until from family cross join issues where issues.id = family.id`,
)

const selectParents = statement(
  (args: { ids: string[] }) => sql<Hold & { child: string }>`
    select link.issue_id as child, parent.id, parent.held_until from edges link cross join issues parent
    where ${oneOf('link.issue_id', args.ids)} and link.type = 'parent-child' and parent.id = link.depends_on_id`,
)

const selectDeferredOrHeld = sql<{ id: string }>`
  select id from issues where status = 'deferred' or defer_until is not null or held_until <> ''`

/** When an issue's own deferral ends, or '' if it has none. */
export function endOfDeferral({ status, defer_until }: Deferral): string {
  return defer_until ?? (status === 'deferred' ? END_OF_TIME : '')
}

/** Brings `held_until` up to date, given the issues whose deferral or parents have changed. */
export async function settleHolds(write: Write, seeds: string[]): Promise<void> {
  write.workload.expect(seeds.length)
  if (write.workload.mustBeShort) await expectFamilies(write, await write.issues.findMany(seeds))
  await store(write, await correctHolds(write, seeds))
}

/** `settleHolds` for one issue from the write's cache. One with no family needs no query. */
export async function settleHoldsOf(write: Write, row: IssueRow): Promise<void> {
  if (row.parent || childrenAtMost(row) > 0) await settleHolds(write, [row.id])
  else write.issues.set(row, { held_until: endOfDeferral(row) })
}

export async function settleAllHolds(write: Write): Promise<void> {
  write.workload.expectLong()
  await store(write, await wronglyHeld(write))
}

/** Every issue whose stored `held_until` differs from a fresh computation, with the right value. */
export async function wronglyHeld(reader: Reader): Promise<Hold[]> {
  const seeds = (await reader.all(selectDeferredOrHeld)).map(({ id }) => id)
  return correctHolds(reader, seeds)
}

async function correctHolds(reader: Reader, seeds: string[]): Promise<Hold[]> {
  if (seeds.length === 0) return []
  const family = await reader.all(selectFamilies({ ids: seeds }))
  const childrenOf = new Map<string, string[]>()
  const sources: Hold[] = []
  await forEachPaced(family, (row) => {
    childrenOf.set(row.id, [])
    const held_until = endOfDeferral(row)
    if (held_until) sources.push({ id: row.id, held_until })
  })
  for (const ids of inBatches(childrenOf.keys())) {
    for (const { child, id, held_until } of await reader.all(selectParents({ ids }))) {
      const siblings = childrenOf.get(id)
      // What a parent within the family stores is no proof: on an imported cycle it may come from this child.
      if (siblings) siblings.push(child)
      else if (held_until) sources.push({ id: child, held_until })
    }
  }

  const latestFirst = await sortPaced(sources, (a, b) => compareBytewise(b.held_until, a.held_until))
  const holds = new Map<string, string>()
  await forEachPaced(spread(latestFirst, childrenOf, holds), ({ id, held_until }) =>
    holds.set(id, held_until),
  )
  const wrong: Hold[] = []
  await forEachPaced(family, ({ id, held_until: stored }) => {
    const held_until = holds.get(id) ?? ''
    if (held_until !== stored) wrong.push({ id, held_until })
  })
  return wrong
}

/** Yields each issue once, with the first hold that reaches it. The caller must add each to `settled` as it comes. */
function* spread(
  sources: readonly Hold[],
  childrenOf: ReadonlyMap<string, string[]>,
  settled: ReadonlyMap<string, string>,
): Generator<Hold> {
  for (const { id: root, held_until } of sources) {
    const reached = [root]
    for (const id of reached) {
      if (settled.has(id)) continue
      yield { id, held_until }
      for (const child of childrenOf.get(id) ?? []) reached.push(child)
    }
  }
}

async function store(write: Write, holds: Hold[]): Promise<void> {
  for (const batch of inBatches(holds)) {
    for (const [until, alike] of groupRows(batch, 'held_until'))
      write.issues.setHeldUntil(
        alike.map(({ id }) => id),
        until,
      )
    await write.workload.pace(batch.length)
  }
}
