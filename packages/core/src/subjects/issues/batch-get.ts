import { invalid } from '@strand/common'
import { db, oneOf, statement } from '../../db/query.ts'
import { embed, type Json, toJson } from '../../model/answer.ts'
import { labelledInSql } from '../../model/issue/views.ts'
import { detailMembers, type Issue } from '../../model/records/issue.ts'
import { joinMembers, renderMembers } from '../../model/records/shape.ts'
import { requireNotBlank } from '../../model/text.ts'
import { defineRead } from '../../transactions/operation.ts'

type IssueWithRevision = Issue & { revision: number }

export interface BatchGetResult {
  issues: IssueWithRevision[]
  missing: string[]
}

const MAX_IDS = 1000

const revisionMembers = { revision: detailMembers.revision }

const selectMany = statement((args: { ids: string[] }) =>
  db
    .selectFrom('issues')
    .select(['id', 'revision', labelledInSql().as('members')])
    .where(oneOf('id', args.ids)),
)

export const batchGetIssues = defineRead<{ ids: readonly string[] }, Json<BatchGetResult>>({
  async run(reader, input) {
    if (input.ids.length > MAX_IDS) throw invalid('ids', `must hold at most ${MAX_IDS} ids`)
    const ids = [...new Set(input.ids.map((id, index) => requireNotBlank(`ids[${index}]`, id)))]
    const rows = new Map((await reader.all(selectMany({ ids }))).map((row) => [row.id, row]))
    return toJson({
      issues: ids
        .flatMap((id) => rows.get(id) ?? [])
        .map((row) =>
          embed(joinMembers<IssueWithRevision>(row.members + renderMembers(revisionMembers, row))),
        ),
      missing: ids.filter((id) => !rows.has(id)),
    })
  },
})
