import { randomUUID } from 'node:crypto'
import { sql } from 'kysely'
import { BATCH_ROWS } from '../db/batches.ts'
import { db, oneOf, statement } from '../db/query.ts'
import type { EdgeRow, IssueRow } from '../db/schema.ts'
import { TABLES_OF_AN_ISSUE } from '../db/schema.ts'
import { lowestIdIn } from '../logs/history/keys.ts'
import { gateColumns } from '../model/edge-row.ts'
import { byIssue } from '../model/group-rows.ts'
import { metadataValueRows } from '../model/issue/metadata.ts'
import { deriveColumns, edgeColumns, labelColumns, mintRevision, realChanges } from '../model/issue/row.ts'
import { shortFields } from '../model/records/issue.ts'
import { categoryOf } from '../model/settings/vocabulary.ts'
import { latestOf, parseInstant } from '../model/time.ts'
import { settleAllBlocking } from '../subjects/dependencies/blocking.ts'
import { settleAllHolds } from '../subjects/dependencies/deferral.ts'
import { markInertEdges } from '../subjects/dependencies/reachability.ts'
import { findNextWake } from '../subjects/ready/wake-deferred.ts'
import type { Reader } from '../transactions/reader.ts'
import type { Write } from '../transactions/write.ts'

const TIME_COLUMNS = Object.entries(shortFields).flatMap(([name, { format }]) => (format ? [name] : []))

type Ids = { ids: string[] }

const selectBatch = statement((args: { after: string }) =>
  db.selectFrom('issues').selectAll().where('id', '>', args.after).orderBy('id').limit(BATCH_ROWS),
)
const selectLabels = statement((args: Ids) =>
  db.selectFrom('labels').selectAll().where(oneOf('issue_id', args.ids)).orderBy('issue_id').orderBy('label'),
)
const selectEdges = statement((args: Ids) =>
  db.selectFrom('edges').selectAll().where(oneOf('issue_id', args.ids)),
)
const countIncoming = statement((args: Ids) =>
  db
    .selectFrom('edges')
    .select((eb) => [
      'depends_on_id as issue_id',
      eb.fn.countAll<number>().as('all'),
      eb.fn.countAll<number>().filterWhere('type', '=', sql.lit('blocks')).as('blocks'),
    ])
    .where(oneOf('depends_on_id', args.ids))
    .groupBy('depends_on_id'),
)
const countComments = statement((args: Ids) =>
  db
    .selectFrom('comments')
    .select((eb) => ['issue_id', eb.fn.countAll<number>().as('all'), eb.fn.max('created_at').as('last')])
    .where(oneOf('issue_id', args.ids))
    .groupBy('issue_id'),
)

/** Works out everything derived afresh from the columns, as is needed after a write from outside. */
export async function rebuildDerivedState(write: Write): Promise<void> {
  write.tag('*')
  write.change(db.deleteFrom('metadata_values'))
  for (const table of TABLES_OF_AN_ISSUE) {
    write.change(
      sql`delete from ${sql.table(table)} where not exists (select 1 from issues where id = issue_id)
        and issue_id >= ${lowestIdIn(table)}`,
    )
  }
  await rebuildGates(write)
  markInertEdges(write)

  const roots = { durable_roots: 0, wisp_roots: 0 }
  for await (const rows of issueBatches(write)) {
    for (const [found, stale] of await staleColumns(write, rows)) {
      // A trigger has seen to an edit of a long text, which no fragment shows.
      const edited = stale.fields_json !== undefined || stale.labels_json !== undefined
      write.issues.set(write.issues.adopt(found), edited ? { ...stale, revision: mintRevision() } : stale)
    }
    write.insert('metadata_values', rows.flatMap(metadataValueRows))
    for (const { id, wisp } of rows) if (!id.includes('.')) roots[wisp ? 'wisp_roots' : 'durable_roots']++
    write.issues.release()
  }
  await settleAllBlocking(write)
  await settleAllHolds(write)
  await findNextWake(write)
  Object.assign(write.state, roots, { needs_rebuild: 0, settings_version: randomUUID() })
}

/** Every issue, by id, a bounded number at a time. The caller may write between batches. */
export async function* issueBatches(reader: Reader): AsyncIterable<IssueRow[]> {
  for (let after = ''; ; ) {
    const rows = await reader.all(selectBatch({ after }))
    const last = rows.at(-1)
    if (!last) return
    after = last.id
    yield rows
  }
}

/** For each of these rows whose derived columns are wrong, `is_blocked` and `held_until` aside, what they should hold. */
export async function staleColumns(
  reader: Reader,
  rows: readonly IssueRow[],
): Promise<Map<IssueRow, Partial<IssueRow>>> {
  const ids = rows.map(({ id }) => id)
  const labels = byIssue(await reader.all(selectLabels({ ids })))
  const edges = byIssue(await reader.all(selectEdges({ ids })))
  const incoming = byIssue(await reader.all(countIncoming({ ids })))
  const comments = byIssue(await reader.all(countComments({ ids })))

  const stale = new Map<IssueRow, Partial<IssueRow>>()
  for (const row of rows) {
    const lastComment = comments(row.id)[0]?.last ?? ''
    const fresh = {
      category: categoryOf(reader.settings, row.status),
      touched_at:
        lastComment > row.updated_at ? latestOf(row.touched_at, parseInstant(lastComment)) : row.touched_at,
      ...normalTimes(row),
      ...labelColumns(labels(row.id).map(({ label }) => label)),
      ...edgeColumns(edges(row.id)),
      incoming_count: incoming(row.id)[0]?.all ?? 0,
      dependent_count: incoming(row.id)[0]?.blocks ?? 0,
      comment_count: comments(row.id)[0]?.all ?? 0,
    }
    const changes = realChanges(row, { ...fresh, ...deriveColumns({ ...row, ...fresh }) })
    if (Object.keys(changes).length > 0) stale.set(row, changes)
  }
  return stale
}

/** SQL's own `datetime('now')` has neither our width nor a zone. */
function normalTimes(row: IssueRow): Partial<IssueRow> {
  const normal = (text: unknown): string | undefined =>
    typeof text === 'string' ? (parseInstant(text) ?? parseInstant(`${text}Z`)) : undefined
  return realChanges(
    row,
    Object.fromEntries(TIME_COLUMNS.map((name) => [name, normal(row[name as keyof IssueRow])])),
  )
}

/** The `waits-for` edges whose flags differ from what their metadata says. */
export async function staleGates(reader: Reader): Promise<EdgeRow[]> {
  const gates = await reader.all(db.selectFrom('edges').selectAll().where('type', '=', 'waits-for'))
  return gates.filter((edge) => {
    const { any_children, also_blocks } = gateColumns(edge)
    return any_children !== edge.any_children || also_blocks !== edge.also_blocks
  })
}

async function rebuildGates(write: Write): Promise<void> {
  for (const edge of await staleGates(write)) {
    write.change(
      db
        .updateTable('edges')
        .set(gateColumns(edge))
        .where('issue_id', '=', edge.issue_id)
        .where('depends_on_id', '=', edge.depends_on_id),
    )
  }
}
