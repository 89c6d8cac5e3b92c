import { type SqlBool, sql } from 'kysely'
import { db, finds } from '../../../db/query.ts'
import { oldestKept } from '../../../logs/history/contents.ts'
import { toJson } from '../../../model/answer.ts'
import { strangeCursor } from '../../../model/errors.ts'
import { formatInstant, instantAt, millisecondsOf, parseInstant } from '../../../model/time.ts'
import { defineRead } from '../../../transactions/operation.ts'

/** An import or a sync may have brought it back already. */
const isBack = finds(
  sql`select 1 from issues where issues.id = deleted_issues.id and issues.created_at = deleted_issues.created_at`,
)

/** The issues that `undeleteIssues` can bring back, last deleted first. */
export const listDeletedIssues = defineRead({
  // An import may have brought any number of them back.
  isLong: (_input: { limit?: number; cursor?: string }) => true,
  async run(reader, { limit = 50, cursor }) {
    let kept = db
      .selectFrom('deleted_issues')
      .select(['key', 'id', 'title', 'deleted_at', 'deleted_by', 'transaction_id'])
      .where('deleted_at', '>', oldestKept(reader))
      .where(sql<SqlBool>`not ${isBack}`)
    if (cursor) {
      const [, at = '', key] = /^(\S+)(\n[^\0]+)$/.exec(`${Buffer.from(cursor, 'base64url')}`) ?? []
      if (!parseInstant(at)) throw strangeCursor()
      kept = kept.where(sql<SqlBool>`(deleted_at, "key") < (${at}, ${key})`)
    }
    const rows = await reader.all(
      kept
        .orderBy('deleted_at', 'desc')
        .orderBy('key', 'desc')
        .limit(limit + 1),
    )
    const last = rows.length > limit ? rows[limit - 1] : undefined
    return toJson({
      items: rows.slice(0, limit).map(({ key: _key, deleted_at, ...row }) => ({
        ...row,
        deleted_at: formatInstant(deleted_at),
        expires_at: formatInstant(instantAt(millisecondsOf(deleted_at) + reader.settings.deletedKeepMs)),
      })),
      has_more: last !== undefined,
      next_cursor: last && Buffer.from(last.deleted_at + last.key).toString('base64url'),
    })
  },
})
