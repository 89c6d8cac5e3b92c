import { sql } from 'kysely'
import { db, oneOf, statement } from '../../db/query.ts'
import { encodeCursor } from '../../logs/feed/cursor.ts'
import { headOfFeed } from '../../logs/feed/position.ts'
import { withinBytes } from '../../logs/journal/read.ts'
import { byIssue } from '../../model/group-rows.ts'
import { issueSnapshot, LABELLED_COLUMNS } from '../../model/issue/views.ts'
import { comment } from '../../model/records/issue.ts'
import { render } from '../../model/records/shape.ts'
import { defineRead } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { readMemories } from '../settings/memories.ts'
import { readSettings } from '../settings/stored.ts'

const BATCH_ISSUES = 500
const BATCH_BYTES = 1024 * 1024

const selectSizes = statement((args: { after: string }) =>
  db
    .selectFrom('issues')
    .select([
      'id',
      sql<number>`${sql.raw(LABELLED_COLUMNS.map((name) => `octet_length(${name})`).join(' + '))} +
        octet_length(edges_json) +
        case when comment_count = 0 then 0 else
          (select coalesce(sum(octet_length("text")), 0) from comments where issue_id = issues.id) end`.as(
        'bytes',
      ),
    ])
    .where('id', '>', args.after)
    .orderBy('id')
    .limit(BATCH_ISSUES),
)
const selectIssues = statement((args: { after: string; through: string }) =>
  db
    .selectFrom('issues')
    .select(['id', 'is_blocked', 'edges_json', 'comment_count', ...LABELLED_COLUMNS])
    .where('id', '>', args.after)
    .where('id', '<=', args.through)
    .orderBy('id'),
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
  for (let after = ''; ; ) {
    const through = withinBytes(await reader.all(selectSizes({ after })), BATCH_BYTES).at(-1)?.id
    if (through === undefined) break
    const lines = await issueLines(reader, { after, through })
    yield lines.join('')
    issues += lines.length
    after = through
  }
  for (const memory of await readMemories(reader)) yield line({ type: 'memory', ...memory })
  for (const setting of await readSettings(reader)) yield line({ type: 'setting', ...setting })
  yield line({ type: 'end', issues })
}

async function issueLines(reader: Reader, range: { after: string; through: string }): Promise<string[]> {
  const rows = await reader.all(selectIssues(range))
  const ids = rows.filter((row) => row.comment_count > 0).map(({ id }) => id)
  const commentsOf = byIssue(ids.length > 0 ? await reader.all(selectComments({ ids })) : [])
  return rows.map((row) => {
    const comments = commentsOf(row.id).map((stored) => render(comment, stored))
    const edges = row.edges_json || ',"dependencies":[]'
    return `{"type":"issue","issue":${issueSnapshot(row)}${edges},"comments":[${comments}]}\n`
  })
}

function line(value: object): string {
  return `${JSON.stringify(value)}\n`
}
