import { compareBytewise } from '@strand/common'
import { sql } from 'kysely'
import { db } from '../../db/query.ts'
import { toJson } from '../../model/answer.ts'
import { runningAttempt } from '../../model/issue/run.ts'
import { formatInstant } from '../../model/time.ts'
import { defineRead } from '../../transactions/operation.ts'
import { expectClaimsOf } from '../claims/list-claims.ts'
import { itemsAnswer } from '../queries/listing/lists.ts'

const CLAIMS = db.selectFrom('issues').selectAll().where('status', '=', sql.lit('in_progress'))

/** Who is working on what. A claim that was not made on terms has no attempt. */
export const listFleet = defineRead({
  isLong: ({ agent }: { agent?: string }) => !agent,
  async run(reader, { agent }) {
    if (agent) await expectClaimsOf(reader, agent)
    const rows = await reader.all(CLAIMS.where('assignee', agent ? '=' : '<>', agent ?? ''))
    rows.sort((a, b) => compareBytewise(a.assignee, b.assignee) || compareBytewise(a.id, b.id))
    return itemsAnswer(reader, rows, (row) => {
      const attempt = runningAttempt(row)
      return toJson({
        agent: row.assignee,
        issue_id: row.id,
        title: row.title,
        started_at: formatInstant(attempt?.started_at ?? row.started_at ?? row.updated_at),
        lease_expires_at: row.lease_expires_at ? formatInstant(row.lease_expires_at) : undefined,
        attempt: attempt?.number,
        max_attempts: attempt?.max_attempts,
        close_requested: attempt && attempt.close_requested !== undefined,
      })
    })
  },
})
