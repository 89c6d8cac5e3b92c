// The writes that made history, which is what `activity` lists and `undo` takes back.

import { type Expression, type SqlBool, sql } from 'kysely'
import { inBatches } from '../../db/batches.ts'
import { db, finds, oneOf } from '../../db/query.ts'
import { TABLES_OF_HISTORY } from '../../db/schema.ts'
import { timeOfTransaction } from '../../model/transaction-id.ts'
import type { Write } from '../../transactions/write.ts'

/** Conditions on `activity`, each of which an index serves. Between them they find these writes. */
export function writesWithIds(ids: readonly string[]): Expression<SqlBool>[] {
  const times = [...new Set(ids.flatMap((id) => timeOfTransaction(id) ?? []))]
  const untimed = ids.filter((id) => !timeOfTransaction(id))
  return [
    ...(times.length > 0 ? [sql<SqlBool>`${oneOf('at', times)} and ${oneOf('transaction_id', ids)}`] : []),
    ...(untimed.length > 0 ? [sql<SqlBool>`command = '' and ${oneOf('transaction_id', untimed)}`] : []),
  ]
}

/** Removes the history under these keys for good, and the writes of which nothing is then left. */
export async function eraseHistory(write: Write, keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return
  const writes = await write.all(
    db.selectFrom('history').select('transaction_id').distinct().where(oneOf('issue_id', keys)),
  )
  for (const table of TABLES_OF_HISTORY) write.change(db.deleteFrom(table).where(oneOf('issue_id', keys)))
  const hasEvents = finds(sql`select 1 from history where seq > history_after and seq <= history_through`)
  for (const ids of inBatches(writes.map(({ transaction_id }) => transaction_id))) {
    for (const named of writesWithIds(ids))
      write.change(db.deleteFrom('activity').where(named).where(sql<SqlBool>`not ${hasEvents}`))
  }
}
