import { compareBytewise } from '@strand/common'
import { type SqlBool, sql } from 'kysely'
import { db } from '../../db/query.ts'
import type { ActivityRow } from '../../db/schema.ts'
import { actsAs, familyOf } from '../../model/issue/actors.ts'
import { requireNotBlank } from '../../model/text.ts'
import { requireInstant } from '../../model/time.ts'
import type { Reader } from '../../transactions/reader.ts'

export interface WriteFilter {
  /** An actor, with the agents under its name. */
  by?: string
  since?: string
  until?: string
}

export type WritePosition = Pick<ActivityRow, 'at' | 'sequence'>

/** The writes that match, newest first, each once. */
export async function* writesMatching(
  reader: Reader,
  { by, since, until }: WriteFilter,
  batch: number,
  start?: WritePosition,
): AsyncGenerator<ActivityRow> {
  const name = by === undefined ? undefined : requireNotBlank('by', by).trim()
  let writes = db.selectFrom('activity').selectAll().orderBy('at', 'desc').orderBy('sequence', 'desc')
  writes = name ? writes.where('family', '=', familyOf(name)) : writes.where('place', '=', 0)
  if (since !== undefined) writes = writes.where('at', '>=', requireInstant('since', since))
  const end = until === undefined ? undefined : requireInstant('until', until)

  let last = start
  for (let from = start, limit = batch; ; ) {
    // One upper bound, so that the planner cannot start from the looser.
    const page =
      from && !(end && from.at > end)
        ? writes.where(sql<SqlBool>`(at, "sequence") <= (${from.at}, ${from.sequence})`)
        : writes.$if(end !== undefined, (all) => all.where('at', '<=', end as string))
    // Recent writes have an index of their own.
    const parts = name ? ([0, 1] as const).map((filed) => page.where('filed', '=', sql.lit(filed))) : [page]
    const found: ActivityRow[] = []
    for (const part of parts) found.push(...(await reader.all(part.limit(limit))))
    const rows = found.sort(newestFirst).slice(0, limit)
    for (const row of rows) {
      if (row.sequence === last?.sequence || (name && !actsAs(row.actor, name))) continue
      last = row
      yield row
    }
    if (rows.length < limit) return
    // A write has a row for each of its actors, so a batch may end within one, or hold nothing else.
    if (rows.at(-1)?.sequence === from?.sequence) limit *= 2
    from = rows.at(-1)
  }
}

function newestFirst(a: WritePosition, b: WritePosition): number {
  return compareBytewise(b.at, a.at) || b.sequence - a.sequence
}
