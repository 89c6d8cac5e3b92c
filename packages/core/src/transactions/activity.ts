import { sql } from 'kysely'
import type { Dialect } from '../db/engine.ts'
import { db, type Query, statement } from '../db/query.ts'
import type { WorkspaceState } from '../db/schema.ts'
import { familyOf } from '../model/issue/actors.ts'
import type { Write } from './write.ts'

/** Each actor has its own page of the index by family, which is too many to rewrite with every commit. */
const WRITES_PER_FILING = 512

const fileAll = statement(() => db.updateTable('activity').set({ filed: 1 }).where('filed', '=', sql.lit(0)))

/** Adds a row for each actor of a write that is finishing. */
export function logActivity(write: Write, before: WorkspaceState, dialect: Dialect): void {
  const { change_head, history_head, audit_head } = write.state
  let place = write.actors.size
  for (const actor of write.actors) {
    write.log('activity', {
      at: write.now,
      sequence: change_head,
      place: --place,
      actor,
      family: familyOf(actor),
      transaction_id: write.id,
      command: write.operation.command,
      history_after: before.history_head,
      history_through: history_head,
      audit_after: before.audit_head,
      audit_through: audit_head,
      filed: dialect.commitsWholePages ? 0 : 1,
    })
  }
}

/** The statement that indexes recent writes by family, if a group that went from `before` to `after` should run it. */
export function filingDue(before: WorkspaceState, after: WorkspaceState, dialect: Dialect): Query<unknown>[] {
  const round = ({ change_head }: WorkspaceState): number => Math.floor(change_head / WRITES_PER_FILING)
  return dialect.commitsWholePages && round(before) !== round(after) ? [fileAll({})] : []
}
