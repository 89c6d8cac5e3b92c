import { byIssue } from '../issues/rebuild.ts'
import { issueSnapshot, LABELLED_COLUMNS } from '../issues/views.ts'
import { comment } from '../records/issue.ts'
import { render } from '../records/shape.ts'
import { readMemories } from '../settings/memories.ts'
import { readSettings } from '../settings/stored.ts'
import { db, oneOf, statement } from '../storage/query.ts'
import { defineRead } from '../store/operation.ts'
import type { Reader } from '../store/reader.ts'
import { encodeCursor } from './cursor.ts'
import { headOfFeed } from './position.ts'

const BATCH_ISSUES = 200

const selectIssues = statement((args: { after: string }) =>
  db
    .selectFrom('issues')
    .select(['id', 'is_blocked', 'edges_json', 'comment_count', ...LABELLED_COLUMNS])
    .where('id', '>', args.after)
    .orderBy('id')
    .limit(BATCH_ISSUES),
)
const selectComments = statement((args: { ids: string[] }) =>
  db
    .selectFrom('comments')
    .selectAll()
    .where(oneOf('issue_id', args.ids))
    .orderBy('created_at')
    .orderBy('id'),
)

/** The whole workspace as JSON Lines, from a `begin` line with its feed position to an `end` line. */
export const getSnapshot = defineRead({
  isLong: () => true,
  run: async (reader, _input: object): Promise<AsyncIterableIterator<string>> => snapshotLines(reader),
})

async function* snapshotLines(reader: Reader): AsyncGenerator<string> {
  const head = headOfFeed(reader)
  const cursor = encodeCursor(reader, 'changes', head)
  yield line({ type: 'begin', cursor, sequence: head.sequence, journal_head: reader.state.journal_head })

  let issues = 0
  for (let after: string | undefined = ''; after !== undefined; ) {
    const { lines, lastId } = await issueLines(reader, after)
    if (lines.length > 0) yield lines.join('')
    issues += lines.length
    after = lastId
  }
  for (const memory of await readMemories(reader)) yield line({ type: 'memory', ...memory })
  for (const setting of await readSettings(reader)) yield line({ type: 'setting', ...setting })
  yield line({ type: 'end', issues })
}

async function issueLines(reader: Reader, after: string): Promise<{ lines: string[]; lastId?: string }> {
  const rows = await reader.all(selectIssues({ after }))
  const ids = rows.filter((row) => row.comment_count > 0).map(({ id }) => id)
  const commentsOf = byIssue(ids.length > 0 ? await reader.all(selectComments({ ids })) : [])
  const lines = rows.map((row) => {
    const comments = commentsOf(row.id).map((stored) => render(comment, stored))
    const edges = row.edges_json || ',"dependencies":[]'
    return `{"type":"issue","issue":${issueSnapshot(row)}${edges},"comments":[${comments}]}\n`
  })
  return { lines, lastId: rows.at(-1)?.id }
}

function line(value: object): string {
  return `${JSON.stringify(value)}\n`
}
