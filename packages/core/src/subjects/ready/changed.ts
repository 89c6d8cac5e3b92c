import { sql } from 'kysely'
import { oneOf, statement } from '../../db/query.ts'
import type { Instant } from '../../model/time.ts'
import type { Reader } from '../../transactions/reader.ts'
import { wideInteger } from '../queries/filter/clause.ts'

export interface Changes {
  /** The issues that were written. */
  ids: readonly string[]
  /** Deferrals that end after this, and by now, have come due with no write. */
  since: Instant
}

const selectFamilies = statement(
  (args: Changes & { now: Instant; limit: number }) => sql<{ id: string }>`
    with recursive family(id) as (
      select id from issues where ${oneOf('id', args.ids)}
      union
      select id from (
        select id from issues where defer_until > ${args.since} and defer_until <= ${args.now}
        limit ${wideInteger(args.limit)}) as due
      union
      select link.issue_id from family cross join edges link
      where link.depends_on_id = family.id and link.type = 'parent-child')
    select id from family limit ${wideInteger(args.limit)}`,
)

/**
 * An issue becomes ready, or starts to match a filter, only if it or an ancestor changes or comes due.
 * Nothing, if those are more than `most`.
 */
export async function affectedBy(
  reader: Reader,
  changes: Changes,
  most: number,
): Promise<string[] | undefined> {
  if (changes.ids.length > most) return undefined
  const rows = await reader.all(selectFamilies({ ...changes, now: reader.now, limit: most + 1 }))
  return rows.length > most ? undefined : rows.map(({ id }) => id)
}
