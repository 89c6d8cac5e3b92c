import { invalid } from '@strand/common'
import { sql } from 'kysely'
import { inBatches } from '../../../db/batches.ts'
import { statement } from '../../../db/query.ts'
import type { Answer } from '../../../model/answer.ts'
import { issueNotFound } from '../../../model/errors.ts'
import { groupRows } from '../../../model/group-rows.ts'
import { type TreeNode, treeMembers } from '../../../model/records/issue.ts'
import { joinMembers, renderMembers } from '../../../model/records/shape.ts'
import { defineRead } from '../../../transactions/operation.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { requireChoice, requireInteger } from '../../queries/filter/arguments.ts'
import type { Page } from '../../queries/listing/page.ts'
import { LABELLED, loadMembers, streamItems } from '../../queries/listing/rows.ts'
import { statusesOf } from './anchors.ts'
import { type Direction, eachDirection } from './direction.ts'

export interface DependencyTreeInput {
  root_id: string
  direction?: 'down' | 'up' | 'both'
  /** Levels, counting the root as the first. */
  max_depth?: number
  status?: string
}

interface Link {
  id: string
  status: string
  parent_id: string
  edge_from_parent?: string
}

type Step = Link & { depth: number }

const WALKS: Record<string, Direction[]> = { down: ['out'], up: ['in'], both: ['in', 'out'] }

/**
 * A shallow walk counts levels in SQL and stops early. A deep one fetches all that it can reach,
 * each issue once: with levels counted, an issue would recur at every depth that some path gives it.
 */
const MAX_COUNTED_DEPTH = 8

const selectLinks = eachDirection(({ near, far }) =>
  statement(
    (args: { root: string; step: number; last: number }) => sql<Link>`
      with recursive reached(id, level) as (
        select id, 0 from issues where id = ${args.root}
        union
        select ${far}, reached.level + cast(${args.step} as integer) from reached cross join edges edge
        where ${sql.ref(near)} = reached.id and edge.type <> 'relates-to' and reached.level < ${args.last})
      select other.id, other.status, source.id as parent_id, edge.type as edge_from_parent
      from (select distinct id from reached) as source cross join edges edge cross join issues other
      where ${sql.ref(near)} = source.id and edge.type <> 'relates-to' and other.id = ${far}
      order by other.id`,
  ),
)

export const getDependencyTree = defineRead<DependencyTreeInput, Answer<Page<TreeNode>>>({
  isLong: () => true,
  async run(reader, { root_id, direction = 'down', max_depth = 50, status }) {
    if (!root_id) throw invalid('root_id', 'must not be empty')
    const walks = requireChoice('direction', direction, WALKS)
    if (requireInteger('max_depth', max_depth) < 1) throw invalid('max_depth', 'must be at least 1')
    const rootStatus = (await statusesOf(reader, [root_id], 'out')).get(root_id)
    if (rootStatus === undefined) throw issueNotFound(root_id)

    const root: Step = { id: root_id, status: rootStatus, parent_id: '', depth: 0 }
    const halves: Step[][] = []
    for (const way of walks) {
      const steps = walk(root, await loadLinks(reader, root_id, way, max_depth), max_depth)
      halves.push(status ? prune(steps, status) : steps)
    }
    // The root appears once, at the head of the last half, if either half kept it.
    const keepsRoot = halves.some((half) => half.length > 0)
    const below = halves.map((half) => half.slice(1))
    const steps = keepsRoot ? below.toSpliced(-1, 0, [root]).flat() : []
    return streamItems(inBatches(steps), (batch) => renderSteps(reader, batch))
  },
})

async function loadLinks(
  reader: Reader,
  root: string,
  way: Direction,
  maxDepth: number,
): Promise<Map<string, Link[]>> {
  const levels = maxDepth <= MAX_COUNTED_DEPTH ? { step: 1, last: maxDepth - 2 } : { step: 0, last: 1 }
  const links = new Map<string, Link[]>()
  for await (const rows of reader.stream(selectLinks[way]({ root, ...levels })))
    groupRows(rows, 'parent_id', links)
  return links
}

/** Depth first, in pre-order. An issue appears where the first path reaches it. */
function walk(root: Step, links: ReadonlyMap<string, Link[]>, maxDepth: number): Step[] {
  const visited = new Map<string, Step>()
  const pending = [root]
  for (let step = pending.pop(); step; step = pending.pop()) {
    if (visited.has(step.id)) continue
    visited.set(step.id, step)
    const depth = step.depth + 1
    if (depth >= maxDepth) continue
    for (const link of links.get(step.id)?.toReversed() ?? []) pending.push({ ...link, depth })
  }
  return [...visited.values()]
}

/** Keeps the issues in this status, and the path to each. */
function prune(steps: readonly Step[], status: string): Step[] {
  const kept = new Set<string>()
  for (const step of steps.toReversed()) {
    if (step.status === status || kept.has(step.id)) kept.add(step.id).add(step.parent_id)
  }
  return steps.filter(({ id }) => kept.has(id))
}

async function renderSteps(reader: Reader, steps: readonly Step[]): Promise<string[]> {
  const ids = steps.map(({ id }) => id)
  const members = await loadMembers(reader, LABELLED, ids)
  return steps.map((step) =>
    joinMembers(members.get(step.id) + renderMembers(treeMembers, { ...step, truncated: false })),
  )
}
