import { sql } from 'kysely'
import { toJson } from '../../model/answer.ts'
import { defineRead } from '../../transactions/operation.ts'
import { actorKey, claimableByAny } from '../claims/claimable.ts'
import { heldLocks, withoutLocks } from '../claims/locks.ts'
import { clause, fixed, selectIssues } from '../queries/filter/clause.ts'
import { UNCLOSED } from '../queries/filter/columns.ts'
import { countRows } from '../queries/listing/rows.ts'
import { type ReadyFilter, readyConditions, subjectConditions } from '../ready/predicate.ts'

const ID = fixed(sql`id`)
// A wisp has no lease, so nothing would ever end a wait for a dead worker's.
const RUNNING = fixed(sql`status = 'in_progress' and run_state = 'running' and lease_expires_at is not null`)
const PARKED = fixed(sql`status = 'blocked' and run_state = 'parked'`)
const retryIsAhead = clause(
  (now: string) => sql`run_state = 'retry' and defer_until > ${now} and held_until <= defer_until`,
)

/** Whether workers with this filter have anything to wait for. One snapshot, so no issue slips between the counts. */
export const getOutlook = defineRead({
  wakesDeferred: true,
  isLong: (_input: ReadyFilter & { actor?: string }) => true,
  async run(reader, { actor, ...filter }) {
    const subject = await subjectConditions(reader, filter)
    // An attempt is sure to end and free its lock. Any other claim may last for days.
    const lasting = (await heldLocks(reader)).filter(({ run_state }) => run_state !== 'running')
    const claimable = [
      claimableByAny(actor ? [actorKey(actor)] : [], [...reader.settings.pools]),
      ...withoutLocks(lasting),
    ]
    const whenDue = await readyConditions(reader, { ...filter, include_deferred: true })
    const parked = await reader.all(
      selectIssues<{ id: string }>(ID, { where: [UNCLOSED, PARKED, ...subject], order: ID }),
    )
    return toJson({
      ready: await countRows(reader, [...(await readyConditions(reader, filter)), ...claimable]),
      running: await countRows(reader, [RUNNING, ...subject]),
      retrying: await countRows(reader, [...whenDue, ...claimable, retryIsAhead(reader.now)]),
      parked: parked.map(({ id }) => id),
    })
  },
})
