import { sql } from 'kysely'
import { BATCH_ROWS, inBatches } from '../../../db/batches.ts'
import { db, oneOf, statement } from '../../../db/query.ts'
import type { EdgeRow } from '../../../db/schema.ts'
import { TABLES_OF_AN_ISSUE, TABLES_OF_HISTORY } from '../../../db/schema.ts'
import { deletionPrefix } from '../../../logs/history/keys.ts'
import { describeRemovedEdge, recordHistory } from '../../../logs/history/record.ts'
import { eraseHistory } from '../../../logs/history/writes.ts'
import { recordDeletion, recordEvent } from '../../../logs/journal/record.ts'
import { traceDeletion } from '../../../logs/traces.ts'
import { byIssue } from '../../../model/group-rows.ts'
import { CLOCK_COLUMNS } from '../../../model/issue/clock.ts'
import { edgeColumns } from '../../../model/issue/row.ts'
import { forEachPaced } from '../../../model/pace.ts'
import type { Write } from '../../../transactions/write.ts'
import { settleBlocking, waitingOn } from '../../dependencies/blocking.ts'
import { settleHolds } from '../../dependencies/deferral.ts'
import { countIncoming } from '../../dependencies/edges.ts'
import { reviewInertEdges } from '../../dependencies/reachability.ts'
import type { Author } from '../edit.ts'
import { keepRemains } from './keep.ts'

/** What goes with a set of issues. */
export interface Toll {
  dependencies: number
  labels: number
  events: number
}

export interface Survey {
  toll: Toll
  /** Survivors with an edge into the set, and those with an edge in either direction. */
  dependents: Set<string>
  neighbours: Set<string>
}

type Ids = { ids: string[] }

const rowsWith = (args: Ids) => db.selectFrom('issues').selectAll().where(oneOf('id', args.ids))
const selectRows = statement(rowsWith)
const selectDurableRows = statement((args: Ids) => rowsWith(args).where('wisp', '=', 0))
const selectTimes = statement((args: Ids) =>
  db
    .selectFrom('issues')
    .select(['id', 'wisp', ...CLOCK_COLUMNS])
    .where(oneOf('id', args.ids)),
)
const refileHistory = TABLES_OF_HISTORY.map((table) =>
  statement((args: Ids & { prefix: string }) =>
    db
      .updateTable(table)
      .set({ issue_id: sql`${args.prefix} || issue_id` })
      .where(oneOf('issue_id', args.ids)),
  ),
)
const selectOutgoing = statement((args: Ids) =>
  db.selectFrom('edges').selectAll().where(oneOf('issue_id', args.ids)),
)
const selectTouching = statement((args: Ids) =>
  db
    .selectFrom('edges')
    .selectAll()
    .where(oneOf('issue_id', args.ids))
    .union(db.selectFrom('edges').selectAll().where(oneOf('depends_on_id', args.ids)))
    .orderBy('issue_id')
    .orderBy('depends_on_id'),
)

export async function surveyRemoval(write: Write, doomed: ReadonlySet<string>): Promise<Survey> {
  const survey: Survey = {
    toll: { dependencies: 0, labels: 0, events: 0 },
    dependents: new Set(),
    neighbours: new Set(),
  }
  const count = async (table: 'labels' | 'history', ids: string[]): Promise<number> => {
    const rows = db
      .selectFrom(table)
      .select(db.fn.countAll<number>().as('count'))
      .where(oneOf('issue_id', ids))
    return (await write.first(rows))?.count ?? 0
  }
  // History of this group's earlier writes is still held back.
  await write.flush()
  for (const ids of inBatches(doomed)) {
    const batch = new Set(ids)
    await forEachPaced(await write.all(selectTouching({ ids })), ({ issue_id, depends_on_id }) => {
      // An edge between two batches is counted with its source.
      if (doomed.has(issue_id) && !batch.has(issue_id)) return
      survey.toll.dependencies++
      if (!doomed.has(issue_id)) survey.dependents.add(issue_id)
      for (const end of [issue_id, depends_on_id]) if (!doomed.has(end)) survey.neighbours.add(end)
    })
    survey.toll.labels += await count('labels', ids)
    survey.toll.events += await count('history', ids)
  }
  return survey
}

/**
 * Deletes issues with all that hangs on them, and keeps the durable ones for `undeleteIssues`. Returns what
 * their keys start with. It releases the write's cached rows.
 */
export async function removeIssues(
  write: Write,
  doomed: ReadonlySet<string>,
  actor: string,
  { reason, keepsWisps = false }: { reason?: string; keepsWisps?: boolean } = {},
): Promise<string> {
  const prefix = deletionPrefix(write.state.history_head + 1)
  // Or the records of a large deletion would take up much of the space that it frees.
  if (doomed.size > BATCH_ROWS) write.longTexts.packsRecords = true
  const kept = new Set<string>()
  // First, since removing one batch takes edges from the others.
  for (const batch of write.settings.deletedKeepMs > 0 ? inBatches(doomed) : []) {
    const rows = await write.all((keepsWisps ? selectRows : selectDurableRows)({ ids: batch }))
    const ids = rows.map(({ id }) => id)
    if (ids.length > 0)
      await keepRemains(write, rows, await write.all(selectTouching({ ids })), { prefix, actor })
    for (const id of ids) kept.add(id)
  }

  const seeds = new Set<string>()
  const orphans: string[] = []
  for (const ids of inBatches(doomed)) {
    const edges = await write.all(selectTouching({ ids }))
    if (edges.length > 0) {
      await forEachPaced(await waitingOn(write, ids), (id) => doomed.has(id) || seeds.add(id))
      await forEachPaced(edges, ({ issue_id, type }) => {
        if (doomed.has(issue_id)) return
        seeds.add(issue_id)
        if (type === 'parent-child') orphans.push(issue_id)
      })
      write.change(db.deleteFrom('edges').where(oneOf('depends_on_id', ids)))
      for (const some of inBatches(edges)) await detach(write, some, doomed, { actor, reason })
    }
    const found = new Map((await write.all(selectTimes({ ids }))).map((row) => [row.id, row]))
    const rows = ids.flatMap((id) => found.get(id) ?? [])
    for (const { id, updated_at } of rows.filter(({ id }) => kept.has(id))) {
      const values = { comment: reason, updated_before: write.issues.updatedBefore(id) ?? updated_at }
      recordHistory(write, id, 'deleted', actor, values, write.now)
    }
    await write.flush()
    for (const refile of refileHistory)
      write.change(refile({ ids: ids.filter((id) => kept.has(id)), prefix }))
    await eraseHistory(
      write,
      ids.filter((id) => !kept.has(id)),
    )
    for (const table of TABLES_OF_AN_ISSUE) write.change(db.deleteFrom(table).where(oneOf('issue_id', ids)))
    write.issues.remove(rows)
    for (const row of rows) traceDeletion(write, row)
    for (const { id } of rows.toSorted((a, b) => a.wisp - b.wisp)) recordDeletion(write, id, actor)
    write.issues.release()
  }
  if (doomed.size === 0) return prefix
  write.tag('table:labels', 'table:comments')
  await settleHolds(write, orphans)
  await settleBlocking(write, [...seeds, ...(await reviewInertEdges(write))])
  return prefix
}

/** Tells both ends of these edges that they are gone. */
async function detach(
  write: Write,
  edges: EdgeRow[],
  doomed: ReadonlySet<string>,
  { actor, reason }: Author,
): Promise<void> {
  const ends = await write.issues.findMany([
    ...new Set(edges.flatMap((edge) => [edge.issue_id, edge.depends_on_id])),
  ])
  const rows = new Map(ends.map((row) => [row.id, row]))
  const survivors = new Set(edges.map(({ issue_id }) => issue_id).filter((id) => !doomed.has(id)))
  const remaining = byIssue(await write.all(selectOutgoing({ ids: [...survivors] })))
  for (const row of ends) if (survivors.has(row.id)) write.issues.set(row, edgeColumns(remaining(row.id)))

  for (const edge of edges) {
    await write.workload.pace()
    const [source, target] = [rows.get(edge.issue_id), rows.get(edge.depends_on_id)]
    if (target && !doomed.has(target.id)) countIncoming(write, target, edge.type, -1)
    if (source) recordEvent(write, 'dep_remove', source, { actor, edge })
    if (survivors.has(edge.issue_id)) {
      recordHistory(write, edge.issue_id, 'dependency_removed', actor, {
        ...describeRemovedEdge(edge),
        comment: reason,
      })
    }
  }
  write.issues.release()
}
