import { sql } from 'kysely'
import { BATCH_ROWS } from '../../db/batches.ts'
import { db, statement } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import type { Write } from '../../transactions/write.ts'
import { editFields } from '../issues/edit.ts'

export const WAKER = 'bd-defer-wake'

const selectDue = statement((args: { now: string }) =>
  db
    .selectFrom('issues')
    .select('id')
    .where('defer_until', '<=', args.now)
    .where('status', '=', sql.lit('deferred'))
    .orderBy('defer_until')
    .limit(sql.lit(BATCH_ROWS)),
)

/** Opens each issue in status `deferred` whose time has come. */
export async function wakeDeferred(write: Write): Promise<void> {
  if (!write.hasDueDeferral) return
  for (let isLast = false; !isLast; ) {
    const due = (await write.all(selectDue({ now: write.now }))).map(({ id }) => id)
    isLast = due.length < BATCH_ROWS
    if (!isLast) write.workload.expectLong()
    for await (const rows of write.issues.borrow(due)) for (const row of rows) await wake(write, row)
  }
  await findNextWake(write)
}

async function wake(write: Write, row: IssueRow): Promise<void> {
  await editFields(
    write,
    row,
    { status: 'open', defer_until: null },
    { actor: WAKER, event: 'status_changed' },
  )
  recordEvent(write, 'update', row, { actor: WAKER })
}

export async function findNextWake(write: Write): Promise<void> {
  const next = await write.first(
    db
      .selectFrom('issues')
      .select('defer_until')
      .where('defer_until', 'is not', null)
      .where('status', '=', 'deferred')
      .orderBy('defer_until')
      .limit(1),
  )
  write.state.next_wake_at = next?.defer_until ?? null
}
