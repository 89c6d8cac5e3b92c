import { type SelectQueryBuilder, sql } from 'kysely'
import { db } from '../storage/query.ts'
import type { Schema } from '../storage/schema.ts'
import type { Write } from '../store/write.ts'
import { describeEdge } from './report.ts'

type Edges = SelectQueryBuilder<Schema, 'edges', object>

const EXAMPLES = 5

/** The edges in the workspace that only an import can have stored. */
export async function describeOddEdges(write: Write): Promise<string[]> {
  const edges = db.selectFrom('edges')
  const dangling = edges
    .where('depends_on_id', 'not like', 'external:%')
    .where(sql<boolean>`not exists (select 1 from issues where id = depends_on_id)`)
  return [
    ...(await describe(write, dangling, 'point to an issue that is not here')),
    ...(await describe(
      write,
      edges.where('inert', '=', sql.lit(1)),
      'point to the issue itself or its descendant',
    )),
  ]
}

async function describe(write: Write, edges: Edges, what: string): Promise<string[]> {
  const found = await write.all(
    edges
      .select(['issue_id', 'depends_on_id', 'type', sql<number>`count(*) over ()`.as('total')])
      .orderBy('issue_id')
      .orderBy('depends_on_id')
      .limit(EXAMPLES),
  )
  const total = found[0]?.total
  if (!total) return []
  const examples = found.map(describeEdge).join(', ') + (total > EXAMPLES ? ', …' : '')
  return [`Edges that ${what} (${total}) were kept, and do not block: ${examples}`]
}
