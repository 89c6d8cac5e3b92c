import { sql } from 'kysely'
import { hasCode } from '../../model/errors.ts'
import type { Reader } from '../../transactions/reader.ts'
import { everySeries, readSeries } from '../../transactions/series/read.ts'

const COUNTERS = [
  ['journal', 'seq', 'journal_head'],
  ['changes', 'sequence', 'change_head'],
  ['history', 'seq', 'history_head'],
  ['audit_events', 'seq', 'audit_head'],
] as const

/** Yields each run of missing journal records, each damaged series, and each log whose next number is taken already. */
export async function* findLogFaults(reader: Reader): AsyncIterable<string> {
  const { state } = reader
  // Pruning takes only from the start, so every record but the head has a successor.
  const gaps = await reader.all(sql<{ seq: number; next: number | null }>`
    select seq, (select min(later.seq) from journal later where later.seq > journal.seq) as next
    from journal
    where seq < ${state.journal_head} and not exists (select 1 from journal later where later.seq = journal.seq + 1)
    order by seq`)
  for (const { seq, next } of gaps) {
    yield `Journal records ${seq + 1} to ${next === null ? state.journal_head : next - 1} are missing`
  }

  for await (const series of everySeries(reader)) {
    yield* await readSeries(reader, series).then(
      () => [],
      (error: Error) => (hasCode(error, 'internal') ? [error.message] : Promise.reject(error)),
    )
  }

  for (const [table, column, head] of COUNTERS) {
    const found = await reader.first(
      sql<{ last: number | null }>`select max(${sql.ref(column)}) as last from ${sql.table(table)}`,
    )
    const last = found?.last ?? 0
    if (last > state[head]) yield `${table} goes up to ${last}, but ${head} is ${state[head]}`
  }
}
