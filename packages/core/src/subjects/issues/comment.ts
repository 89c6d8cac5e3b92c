import { v7 as uuid } from 'uuid'
import type { CommentRow } from '../../db/schema.ts'
import { recordHistory } from '../../logs/history/record.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { nextTimeOn } from '../../model/issue/clock.ts'
import { comment as commentRecord } from '../../model/records/issue.ts'
import { render } from '../../model/records/shape.ts'
import { requireNotBlank } from '../../model/text.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Write } from '../../transactions/write.ts'

export interface AddCommentRequest {
  id: string
  author: string
  text: string
}

export const addComment = defineWrite(
  'issue.comment',
  async (write, request: AddCommentRequest) => {
    const author = requireActor(request.author, 'author')
    const text = requireNotBlank('text', request.text)
    return render(commentRecord, await insertComment(write, request.id, author, text))
  },
  { foresee: foreseeIssue },
)

export async function insertComment(
  write: Write,
  id: string,
  author: string,
  text: string,
): Promise<CommentRow> {
  const row = await write.issues.get(id)
  const comment = { id: uuid(), issue_id: row.id, author, text, created_at: nextTimeOn(row, write.now) }
  write.insert('comments', [comment])
  write.issues.set(row, { comment_count: row.comment_count + 1, touched_at: comment.created_at })
  recordHistory(write, row.id, 'commented', author, { new_value: comment.id })
  recordEvent(write, 'comment', row, { actor: author, comment: { source: 'structured', ...comment } })
  return comment
}
