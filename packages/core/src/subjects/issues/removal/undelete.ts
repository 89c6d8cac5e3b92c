import { StrandError } from '@strand/common'
import { db, statement } from '../../../db/query.ts'
import type { IssueRow } from '../../../db/schema.ts'
import { TABLES_OF_HISTORY } from '../../../db/schema.ts'
import { oldestKept, type Remains, readRemains } from '../../../logs/history/contents.ts'
import { recordHistory } from '../../../logs/history/record.ts'
import { appendEvent } from '../../../logs/journal/record.ts'
import { forgetDeletion } from '../../../logs/traces.ts'
import { toJson } from '../../../model/answer.ts'
import { asInvalid } from '../../../model/errors.ts'
import { requireActor } from '../../../model/issue/actors.ts'
import { nextTimeOn } from '../../../model/issue/clock.ts'
import { freshLease } from '../../../model/issue/lease.ts'
import { metadataValueRows } from '../../../model/issue/metadata.ts'
import { labelColumns, newIssueRow } from '../../../model/issue/row.ts'
import { sortedSet } from '../../../model/text.ts'
import { latestOf } from '../../../model/time.ts'
import { defineWrite } from '../../../transactions/operation.ts'
import type { Write } from '../../../transactions/write.ts'
import { requireLocksFree } from '../../claims/locks.ts'
import { settleBlocking, waitingOn } from '../../dependencies/blocking.ts'
import { endOfDeferral, settleHolds } from '../../dependencies/deferral.ts'
import type { Author } from '../edit.ts'
import { requireVacant } from '../ids.ts'
import { insertLabels } from '../labels.ts'
import { type Relinked, relink } from './relink.ts'

export interface UndeleteRequest {
  ids: readonly string[]
  actor: string
}

const selectLastDeleted = statement((args: { id: string; after: string }) =>
  db
    .selectFrom('deleted_issues')
    .select(['key', 'deleted_at'])
    .where('id', '=', args.id)
    .where('deleted_at', '>', args.after)
    .orderBy('deleted_at', 'desc')
    .limit(1),
)
const refileHistory = TABLES_OF_HISTORY.map((table) =>
  statement((args: { key: string; id: string }) =>
    db.updateTable(table).set({ issue_id: args.id }).where('issue_id', '=', args.key),
  ),
)
const dropRemains = statement((args: { key: string }) =>
  db.deleteFrom('deleted_issues').where('key', '=', args.key),
)

export const undeleteIssues = defineWrite(
  'issue.undelete',
  async (write, request: UndeleteRequest) => {
    const author = { actor: requireActor(request.actor) }
    const restored: Restored[] = []
    for (const id of new Set(request.ids)) {
      const found = await write.first(selectLastDeleted({ id, after: oldestKept(write) }))
      if (!found) throw new StrandError('not_found', `No deleted issue ${JSON.stringify(id)} is kept`)
      restored.push(await restoreIssue(write, found.key, author))
    }
    const relinked: Relinked = await relink(write, restored, author)
    return toJson({ restored: restored.map(({ id, title }) => ({ id, title })), ...relinked })
  },
  { alone: true },
)

/** An issue that is back, with the edges that it has still to get. */
export type Restored = Pick<IssueRow, 'id' | 'title' | 'created_at'> & Pick<Remains, 'outgoing' | 'others'>

/** Brings an issue back with all but its edges, which are for `relink`. Every refusal comes before any change. */
export async function restoreIssue(write: Write, key: string, { actor, reason }: Author): Promise<Restored> {
  const remains = (await readRemains(write, key)) as Remains
  const { fields, comments, outgoing, others, sync_key } = remains
  // A redaction may have made two of them one.
  const labels = sortedSet(remains.labels)
  const { id, title, created_at } = fields
  const holder = await write.issues.find(id)
  if (holder) {
    const fact =
      holder.created_at === created_at ? 'is back already' : 'is now another issue. Rename that first'
    throw new StrandError('already_exists', `${id} ${fact}`, { param: 'ids' })
  }
  const row = newIssueRow({
    ...fields,
    ...(await requireVacant(write, id)),
    ...labelColumns(labels),
    ...(fields.lease_expires_at && freshLease(write)),
    comment_count: comments.length,
    touched_at: latestOf('', comments.at(-1)?.created_at),
    sync_key,
  })
  if (row.status === 'in_progress')
    await requireLocksFree(write, row).catch(asInvalid('already_claimed', 'ids'))
  row.held_until = endOfDeferral(row)
  write.issues.add(row)
  // Its export must be newer than the deletion, or a clone that has deleted it too would not take it.
  write.issues.set(row, { updated_at: nextTimeOn(row, write.now) })

  // History of this write's earlier steps is still held back.
  await write.flush()
  for (const refile of refileHistory) write.change(refile({ key, id }))
  write.change(dropRemains({ key }))
  forgetDeletion(write, row)
  insertLabels(write, id, labels)
  write.insert('metadata_values', metadataValueRows(row))
  write.insert('comments', comments)
  recordHistory(write, id, 'undeleted', actor, { details: JSON.stringify(outgoing), comment: reason })
  appendEvent(write, 'create', id, row, { actor })
  for (const comment of comments)
    appendEvent(write, 'comment', id, row, {
      actor: comment.author,
      comment: { ...comment, source: 'structured' },
    })
  if (row.incoming_count > 0) {
    await settleBlocking(write, await waitingOn(write, [id]))
    await settleHolds(write, [id])
  }
  write.issues.release()
  return { id, title, created_at, outgoing, others }
}
