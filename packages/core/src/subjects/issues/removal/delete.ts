import { compareBytewise, HOLDING_EDGES, invalid } from '@strand/common'
import { type Expression, sql } from 'kysely'
import { inBatches } from '../../../db/batches.ts'
import { literals, oneOf, statement } from '../../../db/query.ts'
import { type Json, toJson } from '../../../model/answer.ts'
import { issueNotFound } from '../../../model/errors.ts'
import { optionalActor } from '../../../model/issue/actors.ts'
import { forEachPaced, sortPaced } from '../../../model/pace.ts'
import { requireNotBlank } from '../../../model/text.ts'
import { defineWrite } from '../../../transactions/operation.ts'
import type { Write } from '../../../transactions/write.ts'
import { type Revision, requireGuardsHold } from '../guards.ts'
import { BODY_FIELDS, rewriteMentions, wordsLike } from '../mentions.ts'
import { removeIssues, surveyRemoval, type Toll } from './remove.ts'

export interface DeleteIssuesRequest {
  ids: readonly string[]
  actor?: string
  /** Also delete everything that depends on them. */
  cascade?: boolean
  /** Cascade only to children, and to what they block. */
  spare_related?: boolean
  /** Leave their dependents orphaned. */
  force?: boolean
  dry_run?: boolean
  expected_version?: Revision
}

export interface DeleteIssuesResult extends Toll {
  dry_run: boolean
  deleted: number
  deleted_ids: string[]
  references_updated: number
  orphaned?: string[]
}

const withDependents = (follows: Expression<unknown>) => (args: { ids: string[] }) =>
  sql<{ id: string }>`
    with recursive doomed(id) as (
      select id from issues where ${oneOf('id', args.ids)}
      union
      select edge.issue_id from doomed cross join edges edge where edge.depends_on_id = doomed.id and ${follows})
    select id from doomed`

const selectWithDependents = statement(withDependents(sql`true`))
const selectWithChildrenAndBlocked = statement(
  withDependents(sql`edge.inert = 0 and edge.type in ${literals([...HOLDING_EDGES, 'parent-child'])}`),
)

export const deleteIssues = defineWrite(
  'issue.delete',
  async (write, request: DeleteIssuesRequest): Promise<Json<DeleteIssuesResult>> => {
    const { cascade, spare_related, force, dry_run = false } = request
    const actor = optionalActor(request.actor)
    const ids = await requireNamedIssues(write, request)
    const selectDoomed = spare_related ? selectWithChildrenAndBlocked : selectWithDependents
    const doomed = new Set(cascade ? [] : ids)
    if (cascade) await forEachPaced(await write.all(selectDoomed({ ids })), ({ id }) => doomed.add(id))
    const { toll, dependents, neighbours } = await surveyRemoval(write, doomed)
    const orphaned = await inOrder(dependents)
    if (orphaned.length > 0 && !force) {
      throw invalid('ids', `has dependents (${orphaned.slice(0, 10).join(', ')}); use cascade or force`)
    }

    if (!dry_run) await removeIssues(write, doomed, actor)
    return toJson({
      dry_run,
      deleted: doomed.size,
      deleted_ids: await inOrder(doomed),
      ...toll,
      references_updated: dry_run ? 0 : await markMentions(write, neighbours, doomed, actor),
      orphaned: force && (!cascade || spare_related) ? orphaned : undefined,
    })
  },
)

function inOrder(ids: ReadonlySet<string>): Promise<string[]> {
  return sortPaced([...ids], compareBytewise)
}

async function requireNamedIssues(write: Write, request: DeleteIssuesRequest): Promise<string[]> {
  const ids = [...new Set(request.ids.map((id, index) => requireNotBlank(`ids[${index}]`, id)))]
  const { expected_version } = request
  if (expected_version !== undefined && ids.length > 1)
    throw invalid('expected_version', 'can guard one issue only')
  write.workload.expect(ids.length)
  const rows = await write.issues.findMany(ids)
  const missing = ids.find((id, index) => rows[index]?.id !== id)
  if (missing !== undefined) throw issueNotFound(missing)
  for (const row of rows) requireGuardsHold(row, { expected_version })
  for (const { incoming_count, outgoing_count } of rows) {
    write.workload.expect(incoming_count + outgoing_count)
    if (request.cascade && incoming_count > 0) write.workload.expectLong()
  }
  return ids
}

async function markMentions(
  write: Write,
  survivors: Set<string>,
  deleted: Set<string>,
  actor: string,
): Promise<number> {
  const replacementFor = (word: string): string | undefined =>
    deleted.has(word) ? `[deleted:${word}]` : undefined
  const rewrite = { fields: BODY_FIELDS, words: wordsLike(deleted), replacementFor }
  let rewritten = 0
  for (const ids of inBatches(await inOrder(survivors))) {
    for (const row of await write.issues.findMany(ids))
      if (await rewriteMentions(write, row, rewrite, actor)) rewritten++
    write.issues.release()
  }
  return rewritten
}
