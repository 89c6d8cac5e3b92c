import { sql } from 'kysely'
import { db } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import { embed, toJson } from '../../model/answer.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { MARK_OF_ANOTHER_CLONE } from '../../model/issue/custody.ts'
import { labelledIssue } from '../../model/issue/views.ts'
import { instantAt, millisecondsOf } from '../../model/time.ts'
import { defineRead, defineWrite } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { itemsAnswer } from '../queries/listing/lists.ts'
import { requireNarrowing, takeBack } from './reclaim.ts'

export interface ReleaseStaleRequest {
  actor: string
  ids?: readonly string[]
  dry_run?: boolean
}

export const listStaleIssues = defineRead({
  isLong: (_input: object) => true,
  async run(reader) {
    const rows = await findStranded(reader)
    return itemsAnswer(reader, rows, (row) =>
      toJson({ issue: embed(labelledIssue(row)), reason: reasonFor(row) }),
    )
  },
})

export const releaseStaleIssues = defineWrite(
  'issue.releaseStale',
  async (write, request: ReleaseStaleRequest) => {
    const { ids, dry_run } = request
    const actor = requireActor(request.actor)
    requireNarrowing('ids', ids)
    const rows = (await findStranded(write)).filter(({ id }) => ids?.includes(id) ?? true)
    return takeBack(write, rows, { actor, dry_run })
  },
)

/** Work that claimNext offers to nobody else, with no sign that its assignee is alive. Wisps never show one. */
export async function findStranded(reader: Reader): Promise<IssueRow[]> {
  const dayAgo = instantAt(millisecondsOf(reader.now) - 86_400_000)
  const batches = reader.stream(
    db
      .selectFrom('issues')
      .selectAll()
      .where('is_closed', '=', sql.lit(0))
      .where('wisp', '=', 0)
      .where((eb) =>
        eb.or([
          eb('status', '=', 'in_progress').and(
            eb('lease_expires_at', 'is', null).or('lease_expires_at', '<=', reader.now),
          ),
          eb.and([
            eb('category', '=', 'active'),
            eb('assignee', '<>', ''),
            eb('is_blocked', '=', 0),
            eb('pinned', '=', 0),
          ]),
        ]),
      )
      // A claim from another clone has no lease here, so only its edits show that it is alive.
      .where(sql<boolean>`not (claim_mark = ${MARK_OF_ANOTHER_CLONE} and lease_expires_at is null and (
        updated_at > ${dayAgo}
        or exists (select 1 from comments where issue_id = issues.id and comments.created_at > ${dayAgo})))`)
      .orderBy('id'),
  )
  // A batch at a time, since PostgreSQL's driver parses all that has arrived in one piece.
  const rows: IssueRow[] = []
  for await (const batch of batches) for (const row of batch) rows.push(row)
  return rows.filter(
    ({ status, assignee }) => status === 'in_progress' || !reader.settings.pools.has(assignee),
  )
}

function reasonFor({
  status,
  lease_expires_at,
}: IssueRow): 'assigned_but_open' | 'lease_expired' | 'no_lease' {
  if (status !== 'in_progress') return 'assigned_but_open'
  return lease_expires_at ? 'lease_expired' : 'no_lease'
}
