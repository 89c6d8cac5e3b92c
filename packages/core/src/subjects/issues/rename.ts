import { invalid } from '@strand/common'
import { sql } from 'kysely'
import { inBatches } from '../../db/batches.ts'
import { contains, db, oneOf } from '../../db/query.ts'
import type { EdgeRow, IssueRow } from '../../db/schema.ts'
import { TABLES_OF_AN_ISSUE } from '../../db/schema.ts'
import { describeEdge, recordHistory } from '../../logs/history/record.ts'
import { recordDeletion, recordEvent } from '../../logs/journal/record.ts'
import { traceNewId } from '../../logs/traces.ts'
import { embed, toJson } from '../../model/answer.ts'
import { byIssue } from '../../model/group-rows.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { edgeColumns, newIssueRow } from '../../model/issue/row.ts'
import { issueWithEdges } from '../../model/issue/views.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Write } from '../../transactions/write.ts'
import { type Author, newVersion } from './edit.ts'
import { requireVacant, requireValidId, reserveNumberOf } from './ids.ts'
import { BODY_FIELDS, rewriteMentions, wordsLike } from './mentions.ts'

export interface RenameIssueRequest {
  id: string
  new_id: string
  actor: string
}

const TEXT_FIELDS = ['title', ...BODY_FIELDS] as const

export const renameIssue = defineWrite(
  'issue.rename',
  async (write, { id, new_id, ...request }: RenameIssueRequest) => {
    const actor = requireActor(request.actor)
    if (!/^[A-Za-z]\w*-[\w.-]+$/.test(requireValidId('new_id', new_id))) {
      throw invalid('new_id', 'must be a prefix, a hyphen, then letters, digits, ., _ or -')
    }
    const old = await write.issues.get(id)
    await requireFreeId(write, new_id)

    const row = await changeId(write, old, new_id, { actor })
    const references_updated = await renameMentions(write, id, new_id, actor)
    return toJson({ issue: embed(issueWithEdges(row)), references_updated })
  },
  // It looks for mentions in every issue.
  { alone: true },
)

export async function requireFreeId(write: Write, id: string): Promise<void> {
  if ((await requireVacant(write, id)).incoming_count > 0)
    throw invalid('new_id', 'is already the target of edges; remove them first')
}

/** A rename, but for its mentions. */
export async function changeId(
  write: Write,
  old: IssueRow,
  id: string,
  { actor, reason }: Author,
): Promise<IssueRow> {
  const row = await moveIssue(write, old, id, actor)
  const values = { old_value: old.id, new_value: id, comment: reason, updated_before: old.updated_at }
  recordHistory(write, id, 'renamed', actor, values)
  return row
}

/** The journal has no rename: it replays as the old issue going and the new one coming, with edges and comments. */
export async function moveIssue(
  write: Write,
  old: IssueRow,
  new_id: string,
  actor: string,
  { isEdit = true } = {},
): Promise<IssueRow> {
  const first_seq = write.state.journal_head + 1
  await announceEdges(write, 'dep_remove', old.id, actor)
  recordDeletion(write, old.id, actor)
  if (new_id !== old.id) traceNewId(write, old, new_id)
  const row = await moveRows(write, old, { id: new_id, ...(isEdit && newVersion(write, old)) })
  recordEvent(write, 'create', row, { actor })
  await announceEdges(write, 'dep_add', new_id, actor, ({ issue_id, type, depends_on_id }) => {
    if (depends_on_id !== new_id || new_id === old.id) return
    const [old_value, new_value] = [old.id, new_id].map((id) => describeEdge({ type, depends_on_id: id }))
    recordHistory(write, issue_id, 'dependency_renamed', actor, { old_value, new_value })
  })
  const thread = db
    .selectFrom('comments')
    .selectAll()
    .where('issue_id', '=', new_id)
    .orderBy('created_at')
    .orderBy('id')
  for (const comment of await write.all(thread)) {
    recordEvent(write, 'comment', row, {
      actor: comment.author,
      comment: { ...comment, source: 'structured' },
    })
  }
  const last_seq = write.state.journal_head
  if (last_seq >= first_seq) write.insert('journal_moves', [{ first_seq, last_seq, former_id: old.id }])
  return row
}

async function announceEdges(
  write: Write,
  op: 'dep_add' | 'dep_remove',
  id: string,
  actor: string,
  afterEach?: (edge: EdgeRow) => void,
): Promise<void> {
  const edges: EdgeRow[] = await write.all(
    db
      .selectFrom('edges')
      .selectAll()
      .where((eb) => eb('issue_id', '=', id).or('depends_on_id', '=', id))
      .orderBy('issue_id')
      .orderBy('depends_on_id'),
  )
  for (const batch of inBatches(edges)) {
    const ids = [...new Set(batch.map(({ issue_id }) => issue_id))]
    for await (const sources of write.issues.borrow(ids)) {
      if (op === 'dep_add') await renderEdges(write, sources)
      for (const edge of batch) {
        recordEvent(write, op, await write.issues.get(edge.issue_id), { actor, edge })
        afterEach?.(edge)
      }
    }
    await write.flush()
  }
}

async function renderEdges(write: Write, rows: readonly IssueRow[]): Promise<void> {
  const ids = rows.map(({ id }) => id)
  const outgoing = db.selectFrom('edges').selectAll().where(oneOf('issue_id', ids))
  const edgesOf = byIssue(await write.all(outgoing.orderBy('issue_id').orderBy('depends_on_id')))
  for (const row of rows) write.issues.set(row, edgeColumns(edgesOf(row.id)))
}

async function moveRows(write: Write, old: IssueRow, changes: Pick<IssueRow, 'id'>): Promise<IssueRow> {
  const { id } = changes
  // History of this group's earlier writes is still held back.
  await write.flush()
  write.issues.remove([old])
  const row = newIssueRow({ ...old, ...changes })
  write.issues.add(row)
  reserveNumberOf(write, id)
  for (const table of TABLES_OF_AN_ISSUE)
    write.change(db.updateTable(table).set({ issue_id: id }).where('issue_id', '=', old.id))
  write.change(db.updateTable('edges').set({ depends_on_id: id }).where('depends_on_id', '=', old.id))
  write.tag('table:labels')
  return row
}

async function renameMentions(write: Write, id: string, new_id: string, actor: string): Promise<number> {
  const mentioning = db
    .selectFrom('issues')
    .select('id')
    .where((eb) => eb.or(TEXT_FIELDS.map((field) => contains(sql.ref<string>(field), id))))
    .where('id', '<>', new_id)
    .orderBy('id')
  const replacementFor = (word: string): string | undefined => (word === id ? new_id : undefined)
  const rewrite = { fields: TEXT_FIELDS, words: wordsLike([id]), replacementFor }
  let rewritten = 0
  const ids = (await write.all(mentioning)).map((row) => row.id)
  for await (const rows of write.issues.borrow(ids))
    for (const row of rows) if (await rewriteMentions(write, row, rewrite, actor)) rewritten++
  return rewritten
}
