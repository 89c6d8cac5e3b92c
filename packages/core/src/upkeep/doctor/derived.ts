import { sql } from 'kysely'
import { db, oneOf } from '../../db/query.ts'
import type { EdgeRow, IssueRow, Schema } from '../../db/schema.ts'
import { TABLES_OF_AN_ISSUE } from '../../db/schema.ts'
import { lowestIdIn } from '../../logs/history/keys.ts'
import { byIssue } from '../../model/group-rows.ts'
import { metadataValueRows } from '../../model/issue/metadata.ts'
import { wronglyFlagged } from '../../subjects/dependencies/blocking-sql.ts'
import { wronglyHeld } from '../../subjects/dependencies/deferral.ts'
import { edgesIntoOwnSubtree } from '../../subjects/dependencies/reachability.ts'
import type { Reader } from '../../transactions/reader.ts'
import { issueBatches, staleColumns, staleGates } from '../rebuild.ts'

type Ends = Pick<EdgeRow, 'issue_id' | 'depends_on_id'>

/** Yields each place where what is kept differs from what the columns give. */
export async function* findStaleState(reader: Reader): AsyncIterable<string> {
  for await (const rows of issueBatches(reader)) {
    for (const [{ id }, stale] of await staleColumns(reader, rows)) {
      yield `${id} has the wrong ${Object.keys(stale).join(', ')}`
    }
    for (const { id } of await wronglyIndexed(reader, rows))
      yield `${id} has the wrong metadata filter values`
  }
  for (const { id } of await reader.all(wronglyFlagged)) yield `${id} has the wrong is_blocked`
  for (const { id } of await wronglyHeld(reader)) yield `${id} has the wrong held_until`
  for (const edge of [...(await staleGates(reader)), ...(await wronglyInert(reader))]) {
    yield `The edge from ${edge.issue_id} to ${edge.depends_on_id} has the wrong blocking flags`
  }
  for (const table of TABLES_OF_AN_ISSUE) {
    const orphans = sql<{ issue_id: string }>`
      select distinct issue_id from ${sql.table(table)} as owned
      where not exists (select 1 from issues where issues.id = owned.issue_id)
        and issue_id >= ${lowestIdIn(table)}`
    for (const { issue_id } of await reader.all(orphans))
      yield `${issue_id} is gone, but has rows in ${table}`
  }
  for (const { id } of await oversleeping(reader)) yield `${id} would not wake when its deferral ends`
}

async function wronglyIndexed(reader: Reader, rows: readonly IssueRow[]): Promise<IssueRow[]> {
  const ids = rows.map(({ id }) => id)
  const stored = byIssue(
    await reader.all(db.selectFrom('metadata_values').selectAll().where(oneOf('issue_id', ids))),
  )
  const asText = (values: readonly Schema['metadata_values'][]): string =>
    JSON.stringify(values.map(({ key, value }) => `${key}=${value}`).sort())
  return rows.filter((row) => asText(stored(row.id)) !== asText(metadataValueRows(row)))
}

function wronglyInert(reader: Reader): Promise<Ends[]> {
  return reader.all(sql<Ends>`
    select issue_id, depends_on_id from edges
    where (inert = 1) <> ((issue_id, depends_on_id) in (${edgesIntoOwnSubtree}))`)
}

function oversleeping(reader: Reader): Promise<{ id: string }[]> {
  const { next_wake_at } = reader.state
  const deferred = db
    .selectFrom('issues')
    .select('id')
    .where('defer_until', 'is not', null)
    .where('status', '=', 'deferred')
  return reader.all(next_wake_at === null ? deferred : deferred.where('defer_until', '<', next_wake_at))
}
