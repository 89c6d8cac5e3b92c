import { recordEvent } from '../journal/record.ts'
import { db } from '../storage/query.ts'
import type { Reader } from '../store/reader.ts'
import type { Write } from '../store/write.ts'
import { editFields } from './edit.ts'

const WAKER = 'bd-defer-wake'

export function hasDueDeferral({ state, now }: Reader): boolean {
  return state.next_wake_at !== null && state.next_wake_at <= now
}

/** Opens each issue in status `deferred` whose time has come. */
export async function wakeDeferred(write: Write): Promise<void> {
  if (!hasDueDeferral(write)) return
  const due = db
    .selectFrom('issues')
    .selectAll()
    .where('defer_until', '<=', write.now)
    .where('status', '=', 'deferred')
  for (const found of await write.all(due.orderBy('defer_until'))) {
    const row = write.issues.adopt(found)
    await editFields(
      write,
      row,
      { status: 'open', defer_until: null },
      { actor: WAKER, event: 'status_changed' },
    )
    recordEvent(write, 'update', row, { actor: WAKER })
  }
  await findNextWake(write)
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
