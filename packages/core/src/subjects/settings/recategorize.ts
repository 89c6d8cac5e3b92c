import { sql } from 'kysely'
import { db } from '../../db/query.ts'
import type { Settings } from '../../model/settings/settings.ts'
import { categoryOf } from '../../model/settings/vocabulary.ts'
import type { Write } from '../../transactions/write.ts'
import { settleAllBlocking } from '../dependencies/blocking.ts'

/** Brings the issues up to date with each status whose category is no longer what it was `before`. */
export async function recategorize(write: Write, before: Settings): Promise<void> {
  let bearsOnBlocking = false
  for (const status of new Set([...before.statuses.keys(), ...write.settings.statuses.keys()])) {
    const [old, category] = [categoryOf(before, status), categoryOf(write.settings, status)]
    if (category === old) continue
    write.workload.expectLong()
    write.issues.release()
    write.change(
      db
        .updateTable('issues')
        .set({ category })
        .where('status', '=', status)
        .where('is_closed', '=', sql.lit(0)),
    )
    bearsOnBlocking ||= old === 'done' || category === 'done'
  }
  if (bearsOnBlocking) await settleAllBlocking(write)
}
