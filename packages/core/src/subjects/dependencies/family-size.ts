import { sql } from 'kysely'
import { oneOf, statement } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import type { Write } from '../../transactions/write.ts'

export type Fanout = Pick<IssueRow, 'id' | 'incoming_count' | 'dependent_count'>

/** In rows. It also ends the descent on an imported cycle. */
const COST_OF_A_LEVEL = 20

const selectChildrenWithOwn = statement(
  (args: { ids: string[] }) => sql<Fanout>`
    select child.id, incoming_count, dependent_count from edges link cross join issues child
    where ${oneOf('link.depends_on_id', args.ids)} and link.type = 'parent-child'
      and child.id = link.issue_id and incoming_count > dependent_count`,
)

export function childrenAtMost({ incoming_count, dependent_count }: Fanout): number {
  return incoming_count - dependent_count
}

/** One statement walks whole families and cannot be stopped, so a short write first sizes them up, level by level. */
export async function expectFamilies(write: Write, roots: readonly Fanout[]): Promise<void> {
  if (!write.workload.mustBeShort) return
  for (let level = roots.filter(childrenAtMost); level.length > 0; ) {
    write.workload.expect(level.reduce((sum, row) => sum + childrenAtMost(row), COST_OF_A_LEVEL))
    level = await write.all(selectChildrenWithOwn({ ids: level.map(({ id }) => id) }))
  }
}
