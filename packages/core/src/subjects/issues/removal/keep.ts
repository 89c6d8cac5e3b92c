// What is kept of a deleted issue, and for how long.
import { BATCH_ROWS } from '../../../db/batches.ts'
import { db, oneOf, statement } from '../../../db/query.ts'
import type { EdgeRow, IssueFields, IssueRow } from '../../../db/schema.ts'
import { type LostEdge, oldestKept, type Remains } from '../../../logs/history/contents.ts'
import { eraseHistory } from '../../../logs/history/writes.ts'
import { byIssue, groupRows } from '../../../model/group-rows.ts'
import { DEFAULT_FIELDS, labelsOf } from '../../../model/issue/row.ts'
import type { Write } from '../../../transactions/write.ts'

/** Roughly, with its history. */
const ROWS_PER_DELETED_ISSUE = 10

type Ids = { ids: string[] }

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

/** `edges` are all that touch these issues. Each is kept under `prefix` and its id. */
export async function keepRemains(
  write: Write,
  rows: readonly IssueRow[],
  edges: readonly EdgeRow[],
  { prefix, actor }: { prefix: string; actor: string },
): Promise<void> {
  const discussed = rows.filter((row) => row.comment_count > 0).map(({ id }) => id)
  const commentsOf = byIssue(discussed.length > 0 ? await write.all(selectComments({ ids: discussed })) : [])
  const ends = [...new Set(edges.flatMap((edge) => [edge.issue_id, edge.depends_on_id]))]
  const found = ends.length > 0 ? await write.all(selectAges({ ids: ends })) : []
  const ages = new Map(found.map(({ id, created_at }) => [id, created_at]))
  const [outgoing, incoming] = [groupRows(edges, 'issue_id'), groupRows(edges, 'depends_on_id')]
  const lost = (list: EdgeRow[] | undefined, far: 'issue_id' | 'depends_on_id'): LostEdge[] =>
    (list ?? []).map((edge) => ({ ...edge, other_created_at: ages.get(edge[far]), lost_at: write.now }))

  const kept = rows.map((row) => {
    const { id, title, created_at, updated_at, sync_key } = row
    const remains: Remains = {
      fields: { id, title, created_at, updated_at, ...statedFields(row) },
      sync_key,
      labels: labelsOf(row),
      comments: commentsOf(id),
      outgoing: lost(outgoing.get(id), 'depends_on_id'),
      others: lost(incoming.get(id), 'issue_id'),
    }
    const deletion = { deleted_at: write.now, deleted_by: actor, transaction_id: write.id }
    return { key: prefix + id, id, created_at, ...deletion, title, contents: JSON.stringify(remains) }
  })
  write.insert('deleted_issues', kept)
}

function statedFields(row: IssueRow): Partial<IssueFields> {
  const stated = Object.entries(DEFAULT_FIELDS).flatMap(([name, usual]) => {
    const value = row[name as keyof IssueFields]
    return value === usual || name === 'revision' ? [] : [[name, value]]
  })
  return Object.fromEntries(stated)
}

/** Removes a batch of the deleted issues whose time is up, and says how many. */
export async function trimDeletedIssues(write: Write): Promise<number> {
  const expired = await write.all(
    db
      .selectFrom('deleted_issues')
      .select('key')
      .where('deleted_at', '<=', oldestKept(write))
      .limit(BATCH_ROWS),
  )
  const keys = expired.map(({ key }) => key)
  if (keys.length === 0) return 0
  write.workload.expect(keys.length * ROWS_PER_DELETED_ISSUE)
  await write.flush()
  await eraseHistory(write, keys)
  write.change(db.deleteFrom('deleted_issues').where(oneOf('key', keys)))
  return keys.length
}
