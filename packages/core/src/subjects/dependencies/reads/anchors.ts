import { invalid } from '@strand/common'
import { db, oneOf, statement } from '../../../db/query.ts'
import { requireEdgeType } from '../../../model/edge-row.ts'
import { expectRows } from '../../../transactions/quick-reader.ts'
import type { Reader } from '../../../transactions/reader.ts'
import type { Direction } from './direction.ts'

const MAX_ANCHORS = 100

const selectStatuses = statement((args: { ids: readonly string[] }) =>
  db
    .selectFrom('issues')
    .select(['id', 'status', 'outgoing_count', 'incoming_count'])
    .where(oneOf('id', args.ids)),
)

/** The distinct ids, in the order first named. */
export function requireAnchors(ids: readonly string[]): string[] {
  if (ids.length === 0 || ids.length > MAX_ANCHORS)
    throw invalid('issue_id', `must name 1 to ${MAX_ANCHORS} issues`)
  if (ids.includes('')) throw invalid('issue_id', 'must not be empty')
  return [...new Set(ids)]
}

/** An id that names no issue has no entry. The caller goes on to read their edges in `direction`. */
export async function statusesOf(
  reader: Reader,
  ids: readonly string[],
  direction: Direction,
): Promise<Map<string, string>> {
  const rows = await reader.all(selectStatuses({ ids }))
  const edges = direction === 'in' ? 'incoming_count' : 'outgoing_count'
  expectRows(
    reader,
    rows.reduce((sum, row) => sum + row[edges], 0),
  )
  return new Map(rows.map(({ id, status }) => [id, status]))
}

/** An empty list keeps every edge. */
export function edgeTypeFilter(types: readonly string[] = []): (edge: { type: string }) => boolean {
  const wanted = new Set(types.map((type) => requireEdgeType('type', type)))
  return ({ type }) => wanted.size === 0 || wanted.has(type)
}
