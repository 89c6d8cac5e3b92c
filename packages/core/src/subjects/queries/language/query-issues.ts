import { type Answer, type Json, wholeText } from '../../../model/answer.ts'
import type { IssueWithCounts } from '../../../model/records/issue.ts'
import { defineRead } from '../../../transactions/operation.ts'
import { singleUse } from '../filter/clause.ts'
import { NOT_DONE, UNCLOSED } from '../filter/columns.ts'
import { isLargePage, type Page, requireLimit, streamPage } from '../listing/page.ts'
import { compileQuery } from './compile.ts'
import { idsInOrder, type QueryOrder } from './order.ts'
import { comparisonsIn, parseQuery } from './parse.ts'

export interface QueryIssuesInput extends QueryOrder {
  q: string
  all?: boolean
  limit?: number
}

/** Only a closed issue has a time of closing. */
const ABOUT_STATUS = /^(status|closed(_at)?)$/i

export const queryIssues = defineRead<QueryIssuesInput, Answer<Page<IssueWithCounts>>>({
  isLong: () => true,
  async run(reader, input) {
    const limit = requireLimit(input.limit ?? 50)
    const tree = parseQuery(input.q)
    const where = [singleUse(await compileQuery(tree, reader))]
    const mentionsStatus = comparisonsIn(tree).some(({ field }) => ABOUT_STATUS.test(field))
    if (!input.all && !mentionsStatus) where.push(UNCLOSED, NOT_DONE)
    // Streamed at any size: a PostgreSQL connection would keep every other kind of statement prepared.
    const page = streamPage(reader, idsInOrder(reader, where, input, limit + 1), { limit })
    return isLargePage(limit) ? page : (wholeText(page) as Promise<Json<Page<IssueWithCounts>>>)
  },
})
