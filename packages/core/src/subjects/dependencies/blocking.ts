import { compareBytewise, HOLDING_EDGES } from '@strand/common'
import { type SqlBool, sql } from 'kysely'
import { BATCH_ROWS, inBatches } from '../../db/batches.ts'
import { finds, literals, oneOf, statement } from '../../db/query.ts'
import type { Bit, IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { forEachPaced, sortPaced } from '../../model/pace.ts'
import { isLive } from '../../model/settings/vocabulary.ts'
import type { Write } from '../../transactions/write.ts'
import { heldBack, live, liveChildrenOf, wronglyFlagged } from './blocking-sql.ts'
import { expectFamilies, type Fanout } from './family-size.ts'

// A live issue is blocked when its own edges hold it back, or a parent is blocked.

interface Assessment {
  id: string
  is_blocked: Bit
  held_back: SqlBool
}

const assessSeeds = statement(
  (args: { ids: string[] }) => sql<Assessment & Fanout & { under_blocked_parent: SqlBool }>`
    select id, is_blocked, incoming_count, dependent_count,
      ${live('issues')} and ${heldBack('issues')} as held_back,
      ${live('issues')} and ${finds(sql`
        select 1 from edges link cross join issues parent
        where link.issue_id = issues.id and link.type = 'parent-child'
          and parent.id = link.depends_on_id and parent.is_blocked = 1`)} as under_blocked_parent
    from issues where ${oneOf('id', args.ids)}`,
)

const assessFamilies = statement(
  (args: { ids: string[] }) => sql<Assessment>`
    with recursive family(id) as (
      select id from issues where ${oneOf('id', args.ids)} union ${liveChildrenOf('family')})
    select issues.id, is_blocked, ${live('issues')} and ${heldBack('issues')} as held_back
    from family cross join issues where issues.id = family.id`,
)

const selectParentsOfLive = statement(
  (args: { ids: string[] }) => sql<{ child: string; parent: string; is_blocked: Bit }>`
    select child.id as child, parent.id as parent, parent.is_blocked
    from issues child cross join edges link cross join issues parent
    where ${oneOf('child.id', args.ids)} and ${live('child')}
      and link.issue_id = child.id and link.type = 'parent-child' and parent.id = link.depends_on_id`,
)

const selectWaitingOn = statement(
  (args: { ids: string[] }) => sql<{ id: string }>`
    select issue_id as id from edges
    where ${oneOf('depends_on_id', args.ids)} and type in ${literals(HOLDING_EDGES)}
    union
    select gate.issue_id from edges link cross join edges gate
    where ${oneOf('link.issue_id', args.ids)} and link.type = 'parent-child'
      and gate.depends_on_id = link.depends_on_id and gate.type = 'waits-for'`,
)

const selectGatedBy = statement(
  (args: { ids: string[] }) => sql<{ id: string }>`
    select issue_id as id from edges where ${oneOf('depends_on_id', args.ids)} and type = 'waits-for'`,
)

/** The issues whose own edges look at these: their dependents, and those that wait for their parents. */
export async function waitingOn(write: Write, ids: string[]): Promise<string[]> {
  return (await write.all(selectWaitingOn({ ids }))).map(({ id }) => id)
}

/** The issues that wait for the children of these. */
export async function gatedBy(write: Write, ids: string[]): Promise<string[]> {
  return (await write.all(selectGatedBy({ ids }))).map(({ id }) => id)
}

export async function settleAfterStatusChange(
  write: Write,
  row: IssueRow,
  statusBefore: string,
): Promise<void> {
  const liveNow = isLive(write.settings, row.status)
  if (liveNow && isLive(write.settings, statusBefore)) return
  const mayFlip = liveNow ? row.outgoing_count > 0 : row.is_blocked === 1
  write.workload.expect(row.incoming_count)
  const waiting = row.incoming_count > 0 || row.parent ? await waitingOn(write, [row.id]) : []
  await settleBlocking(write, mayFlip ? [row.id, ...waiting] : waiting, row.id)
}

/**
 * Brings `is_blocked` up to date, given the issues whose status or edges may now read differently.
 * Every flip is journaled, except that of `announced`, whose record the caller is about to write.
 */
export async function settleBlocking(write: Write, seeds: string[], announced?: string): Promise<void> {
  if (seeds.length === 0) return
  const doubtful: Fanout[] = []
  for (const ids of inBatches(seeds)) {
    for (const seed of await write.all(assessSeeds({ ids }))) {
      // A blocked parent is no proof: on an imported cycle it may be blocked only through this child.
      if (seed.is_blocked ? !seed.held_back : seed.held_back || seed.under_blocked_parent) doubtful.push(seed)
    }
  }
  if (doubtful.length === 0) return

  await expectFamilies(write, doubtful)
  const family = await write.all(assessFamilies({ ids: doubtful.map(({ id }) => id) }))
  const blocked = await leastFixedPoint(write, family)
  const flipped: string[] = []
  await forEachPaced(family, ({ id, is_blocked }) => {
    if (blocked.has(id) !== (is_blocked === 1)) flipped.push(id)
  })
  await flip(write, await sortPaced(flipped, compareBytewise), announced)
}

/** Recomputes `is_blocked` for the whole workspace. */
export async function settleAllBlocking(write: Write): Promise<number> {
  write.workload.expectLong()
  const ids = (await write.all(wronglyFlagged)).map(({ id }) => id)
  await flip(write, ids)
  return ids.length
}

async function leastFixedPoint(write: Write, family: Assessment[]): Promise<Set<string>> {
  const childrenOf = new Map<string, string[]>()
  const blocked = new Set<string>()
  await forEachPaced(family, ({ id, held_back }) => {
    childrenOf.set(id, [])
    if (held_back) blocked.add(id)
  })
  for (const ids of inBatches(childrenOf.keys())) {
    for (const { child, parent, is_blocked } of await write.all(selectParentsOfLive({ ids }))) {
      const siblings = childrenOf.get(parent)
      if (siblings) siblings.push(child)
      else if (is_blocked) blocked.add(child)
    }
  }
  await forEachPaced(blocked, (id) => {
    for (const child of childrenOf.get(id) ?? []) blocked.add(child)
  })
  return blocked
}

async function flip(write: Write, ids: string[], announced?: string): Promise<void> {
  const batches = ids.length > BATCH_ROWS ? write.issues.borrow(ids) : [await write.issues.findMany(ids)]
  for await (const rows of batches) {
    const [freed, held] = [rows.filter((row) => row.is_blocked), rows.filter((row) => !row.is_blocked)]
    write.issues.setBlocked(freed, 0)
    write.issues.setBlocked(held, 1)
    for (const row of rows) if (row.id !== announced) recordEvent(write, 'update', row, { actor: '' })
  }
}
