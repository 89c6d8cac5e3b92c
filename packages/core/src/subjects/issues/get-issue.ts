import { db, statement } from '../../db/query.ts'
import type { Answer } from '../../model/answer.ts'
import { issueNotFound } from '../../model/errors.ts'
import { labelledInSql } from '../../model/issue/views.ts'
import { comment, detailMembers, type IssueDetails } from '../../model/records/issue.ts'
import { render, renderMembers } from '../../model/records/shape.ts'
import { defineRead } from '../../transactions/operation.ts'
import { expectRows } from '../../transactions/quick-reader.ts'
import type { Reader } from '../../transactions/reader.ts'
import { briefDependencies, neighbours } from '../dependencies/reads/neighbours.ts'
import { joinAnswer, type List, listOf } from '../queries/listing/lists.ts'
import { childProgress } from '../queries/report/epic-status.ts'

export interface GetIssueInput {
  id: string
  include_comments?: boolean
  include_dependents?: boolean
  brief_deps?: boolean
}

const selectDetails = statement((args: { id: string }) =>
  db
    .selectFrom('issues')
    .select(labelledInSql().as('members'))
    .select(['issue_type', 'parent', 'revision', 'outgoing_count', 'incoming_count', 'comment_count'])
    .where('id', '=', args.id),
)

const selectComments = statement((args: { id: string }) =>
  db.selectFrom('comments').selectAll().where('issue_id', '=', args.id).orderBy('created_at').orderBy('id'),
)

export const getIssue = defineRead<GetIssueInput, Answer<IssueDetails>>({
  async run(reader, { id, include_comments, include_dependents, brief_deps }) {
    const row = await reader.first(selectDetails({ id }))
    if (!row) throw issueNotFound(id)
    const { outgoing_count, incoming_count, comment_count } = row
    const withDependents = include_dependents && incoming_count > 0
    expectRows(
      reader,
      outgoing_count + (withDependents ? incoming_count : 0) + (include_comments ? comment_count : 0),
    )
    const lists = [
      ...member(
        'dependencies',
        outgoing_count > 0 ? await dependenciesOf(reader, id, brief_deps) : undefined,
      ),
      ...member('dependents', withDependents ? await neighbours(reader, id, 'in') : undefined),
      ...member('comments', include_comments && comment_count > 0 ? await commentsOn(reader, id) : undefined),
    ]
    const details = renderMembers(detailMembers, {
      parent: row.parent,
      dependency_count: outgoing_count,
      dependent_count: incoming_count,
      comment_count,
      comments_omitted: include_comments ? false : comment_count > 0 || undefined,
      ...(withDependents && row.issue_type === 'epic' ? await epicMembers(reader, id) : undefined),
      revision: row.revision,
    })
    return joinAnswer(reader, [`{${row.members.slice(1)}`, ...lists, `${details}}`])
  },
})

function member(name: keyof IssueDetails, list: List | undefined): (string | List)[] {
  return list?.rows.length ? [`,"${name}":[`, list, ']'] : []
}

async function commentsOn(reader: Reader, id: string): Promise<List> {
  return listOf(await reader.all(selectComments({ id })), (row) => render(comment, row))
}

function dependenciesOf(reader: Reader, id: string, brief: boolean | undefined): Promise<List> {
  return brief ? briefDependencies(reader, id) : neighbours(reader, id, 'out')
}

async function epicMembers(reader: Reader, id: string): Promise<Partial<IssueDetails>> {
  const progress = (await childProgress(reader, [id])).get(id)
  return {
    epic_total_children: progress?.total_children,
    epic_closed_children: progress?.closed_children,
    epic_closeable: progress?.eligible_for_close,
  }
}
