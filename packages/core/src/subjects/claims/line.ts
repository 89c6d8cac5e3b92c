import type { IssueRow } from '../../db/schema.ts'
import type { Write } from '../../transactions/write.ts'
import { isAssignedToAnother } from './claim.ts'
import { locksOf } from './locks.ts'

/** The first ready issues for some claims, in order, as they were when their group began. */
export interface Line {
  readonly rows: readonly IssueRow[]
  /** No more were ready. */
  readonly isAll: boolean
  readonly byPriority: boolean
}

/** What the actor's own query would find now, or nothing if the line cannot tell. */
export function nextInLine(write: Write, line: Line, actor: string): { found?: IssueRow } | undefined {
  if (write.hasDueDeferral) return undefined
  const { touched } = write.ahead
  const found = line.rows.find((row) => !touched.has(row.id) && !isAssignedToAnother(write, row, actor))
  if (found ? locksOf(found).length > 0 : !line.isAll) return undefined
  for (const row of touched.values()) {
    if (row.category === 'active' && !(found && line.byPriority && comesAfter(row, found))) return undefined
  }
  return { found }
}

function comesAfter(row: IssueRow, other: IssueRow): boolean {
  return row.priority === other.priority ? row.created_at > other.created_at : row.priority > other.priority
}
