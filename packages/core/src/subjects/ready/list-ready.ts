import { type Answer, type Json, toJson } from '../../model/answer.ts'
import type { IssueWithCounts } from '../../model/records/issue.ts'
import { defineRead } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import { heldLocks, mentionsLock, withoutLocks } from '../claims/locks.ts'
import type { Clause } from '../queries/filter/clause.ts'
import { descendantsOf } from '../queries/filter/descendants.ts'
import { fewAssignedTo } from '../queries/filter/few.ts'
import { isLargePage, type Page, readPage, requireLimit } from '../queries/listing/page.ts'
import { countRows } from '../queries/listing/rows.ts'
import { inWantedOrder } from './impact.ts'
import { type ReadyFilter, type ReadyOrder, readyConditions } from './predicate.ts'

export interface ListReadyInput extends ReadyFilter, ReadyOrder {
  limit?: number
  brief?: boolean
}

export const listReadyWork = defineRead<ListReadyInput, Answer<Page<IssueWithCounts>>>({
  wakesDeferred: true,
  isLong: ({ limit, label_pattern, label_regex, order_by }) =>
    isLargePage(limit) || Boolean(label_pattern || label_regex || order_by),
  async run(reader, input) {
    const { limit = 100, brief } = input
    const among = await fewCandidates(reader, input)
    const where = await readyConditions(reader, { ...input, parent: undefined }, among)
    const list = async (...more: Clause[]): Promise<Answer<Page<IssueWithCounts>>> =>
      readPage(reader, await inWantedOrder(reader, [...where, ...more], input, among), {
        limit: requireLimit(limit),
        brief,
      })
    const page = isLargePage(limit) ? undefined : await list()
    if (typeof page === 'string' && !mentionsLock(page)) return page
    const locks = await heldLocks(reader)
    return page && locks.length === 0 ? page : list(...withoutLocks(locks))
  },
})

async function fewCandidates(reader: Reader, filter: ReadyFilter): Promise<string[] | undefined> {
  if (filter.parent) return descendantsOf(reader, filter.parent)
  return filter.assignee && !filter.unassigned ? fewAssignedTo(reader, filter.assignee) : undefined
}

export const countReadyWork = defineRead<ReadyFilter, Json<{ total: number }>>({
  wakesDeferred: true,
  isLong: () => true,
  async run(reader, filter) {
    const where = [...(await readyConditions(reader, filter)), ...withoutLocks(await heldLocks(reader))]
    return toJson({ total: await countRows(reader, where) })
  },
})
