// What is left of an id or a memory that is gone, so that an old export cannot bring it back.
// Labels and edges need no trace, since their issue's history has each removal.
import { createHash } from 'node:crypto'
import { db, statement } from '../db/query.ts'
import type { FormerId, Instant, IssueRow, Schema } from '../db/schema.ts'
import { type Clock, timeOn } from '../model/issue/clock.ts'
import type { Write } from '../transactions/write.ts'

const DIGEST_CHARACTERS = 22

const upsertId = statement((row: FormerId) =>
  db
    .insertInto('former_ids')
    .values({ id: row.id, created_at: row.created_at, successor: row.successor, deleted_at: row.deleted_at })
    .onConflict((conflict) =>
      conflict
        .columns(['id', 'created_at'])
        .doUpdateSet({ successor: row.successor, deleted_at: row.deleted_at }),
    ),
)
const insertDigest = statement((args: { digest: string }) =>
  db
    .insertInto('former_memories')
    .values({ digest: args.digest })
    .onConflict((conflict) => conflict.doNothing()),
)

export function traceDeletion(write: Write, row: Clock & Pick<IssueRow, 'id'>): void {
  traceDeletionAt(write, row, timeOn(row, write.now))
}

export function traceDeletionAt(
  write: Write,
  { id, created_at }: Pick<IssueRow, 'id' | 'created_at'>,
  deleted_at: Instant,
): void {
  write.change(upsertId({ id, created_at, successor: '', deleted_at }))
}

/** For an issue that is back. */
export function forgetDeletion(write: Write, { id, created_at }: IssueRow): void {
  write.change(db.deleteFrom('former_ids').where('id', '=', id).where('created_at', '=', created_at))
}

export function traceNewId(
  write: Write,
  { id, created_at }: Pick<IssueRow, 'id' | 'created_at'>,
  successor: string,
): void {
  write.change(upsertId({ id, created_at, successor, deleted_at: '' }))
}

/** For a text that its key no longer holds. */
export function traceMemory(write: Write, memory: Schema['memories']): void {
  write.change(insertDigest({ digest: digestOf(memory) }))
}

export function digestOf({ key, value }: Schema['memories']): string {
  return createHash('sha256').update(`${key}\0${value}`).digest('base64url').slice(0, DIGEST_CHARACTERS)
}
