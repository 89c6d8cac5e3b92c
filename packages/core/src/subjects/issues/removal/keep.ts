// What is kept of a deleted issue, and for how long.
import { BATCH_ROWS, inBatches } from '../../../db/batches.ts'
import { db, oneOf, statement } from '../../../db/query.ts'
import type { EdgeRow, IssueFields, IssueRow, Schema } from '../../../db/schema.ts'
import { type LostEdge, oldestKept, type Remains } from '../../../logs/history/contents.ts'
import { eraseHistory } from '../../../logs/history/writes.ts'
import { byIssue } from '../../../model/group-rows.ts'
import { DEFAULT_FIELDS, labelsOf } from '../../../model/issue/row.ts'
import type { Reader } from '../../../transactions/reader.ts'
import type { Write } from '../../../transactions/write.ts'

/** Roughly, with its history. */
const ROWS_PER_DELETED_ISSUE = 10

const USUAL_VALUES = Object.entries(DEFAULT_FIELDS).filter(([name]) => name !== 'revision')

type Ids = { ids: string[] }
type Lost = Pick<Remains, 'outgoing' | 'others'>

const selectComments = statement((args: Ids) =>
  db
    .selectFrom('comments')
    .selectAll()
    .where(oneOf('issue_id', args.ids))
    .orderBy('created_at')
    .orderBy('id'),
)
const selectAges = statement((args: Ids) =>
  db.selectFrom('issues').select(['id', 'created_at']).where(oneOf('id', args.ids)),
)

const selectExpired = statement((args: { through: string; limit: number }) =>
  db.selectFrom('deleted_issues').select('key').where('deleted_at', '<=', args.through).limit(args.limit),
)

/** `edges` are all that touch these issues. Each is kept under `prefix` and its id. */
export async function keepRemains(
  write: Write,
  rows: readonly IssueRow[],
  edges: readonly EdgeRow[],
  { prefix, actor }: { prefix: string; actor: string },
): Promise<void> {
  const discussed = rows.filter((row) => row.comment_count > 0).map(({ id }) => id)
  const commentsOf = byIssue(discussed.length > 0 ? await write.all(selectComments({ ids: discussed })) : [])
  const lostOf = await lostEdges(write, rows, edges)
  const kept: Schema['deleted_issues'][] = []
  for (const row of rows) {
    const { id, title, created_at, updated_at, sync_key } = row
    const remains: Remains = {
      fields: { id, title, created_at, updated_at, ...statedFields(row) },
      sync_key,
      labels: labelsOf(row),
      comments: commentsOf(id),
      ...(lostOf.get(id) as Lost),
    }
    const deletion = { deleted_at: write.now, deleted_by: actor, transaction_id: write.id }
    kept.push({ key: prefix + id, id, created_at, ...deletion, title, contents: JSON.stringify(remains) })
    await write.workload.pace()
  }
  write.insert('deleted_issues', kept)
}

async function lostEdges(
  write: Write,
  rows: readonly IssueRow[],
  edges: readonly EdgeRow[],
): Promise<Map<string, Lost>> {
  const lostOf = new Map(rows.map(({ id }): [string, Lost] => [id, { outgoing: [], others: [] }]))
  for (const batch of inBatches(edges)) {
    const ids = [...new Set(batch.flatMap((edge) => [edge.issue_id, edge.depends_on_id]))]
    const ages = new Map((await write.all(selectAges({ ids }))).map(({ id, created_at }) => [id, created_at]))
    for (const edge of batch) {
      const lost = (far: string): LostEdge => ({
        ...edge,
        other_created_at: ages.get(far),
        lost_at: write.now,
      })
      lostOf.get(edge.issue_id)?.outgoing.push(lost(edge.depends_on_id))
      lostOf.get(edge.depends_on_id)?.others.push(lost(edge.issue_id))
    }
  }
  return lostOf
}

function statedFields(row: IssueRow): Partial<IssueFields> {
  const stated: Record<string, unknown> = {}
  for (const [name, usual] of USUAL_VALUES) {
    const value = row[name as keyof IssueFields]
    if (value !== usual) stated[name] = value
  }
  return stated
}

export async function hasExpiredIssues(reader: Reader): Promise<boolean> {
  return (await reader.first(selectExpired({ through: oldestKept(reader), limit: 1 }))) !== undefined
}

/** Removes a batch of the deleted issues whose time is up, and says how many. */
export async function trimDeletedIssues(write: Write): Promise<number> {
  const expired = await write.all(selectExpired({ through: oldestKept(write), limit: BATCH_ROWS }))
  const keys = expired.map(({ key }) => key)
  if (keys.length === 0) return 0
  write.workload.expect(keys.length * ROWS_PER_DELETED_ISSUE)
  await write.flush()
  await eraseHistory(write, keys)
  write.change(db.deleteFrom('deleted_issues').where(oneOf('key', keys)))
  return keys.length
}
