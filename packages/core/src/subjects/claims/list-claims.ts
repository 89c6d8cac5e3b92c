import { compareBytewise } from '@strand/common'
import { sql } from 'kysely'
import { db, statement } from '../../db/query.ts'
import { embed, toJson } from '../../model/answer.ts'
import { labelledIssue } from '../../model/issue/views.ts'
import { defineRead } from '../../transactions/operation.ts'
import { expectRows } from '../../transactions/quick-reader.ts'
import type { Reader } from '../../transactions/reader.ts'
import { type Few, few, upTo } from '../queries/filter/few.ts'
import { itemsAnswer } from '../queries/listing/lists.ts'

const selectClaims = statement((args: { assignee: string }) =>
  db
    .selectFrom('issues')
    .selectAll()
    .where('status', '=', sql.lit('in_progress'))
    .where('assignee', '=', args.assignee),
)

const countClaims = statement(
  (args: Few & { assignee: string }) => sql<{ claims: number }>`select count(*) as claims from (
    select 1 from issues where status = 'in_progress' and assignee = ${args.assignee} ${upTo(args)}) as few`,
)

/** Call before reading them: an import can give one assignee any number. */
export async function expectClaimsOf(reader: Reader, assignee: string): Promise<void> {
  expectRows(reader, (await reader.first(countClaims({ ...few(), assignee })))?.claims ?? 0)
}

export const listClaims = defineRead({
  async run(reader, { assignee }: { assignee: string }) {
    await expectClaimsOf(reader, assignee)
    const rows = await reader.all(selectClaims({ assignee }))
    rows.sort((a, b) => a.priority - b.priority || compareBytewise(a.id, b.id))
    return itemsAnswer(reader, rows, (row) =>
      toJson({ issue: embed(labelledIssue(row)), mark: row.claim_mark || undefined }),
    )
  },
})
