import { invalid } from '@strand/common'
import type { Answer, Json, JsonStream } from '../../../model/answer.ts'
import type { IssueWithCounts } from '../../../model/records/issue.ts'
import { joinMembers } from '../../../model/records/shape.ts'
import { bounds } from '../../../transactions/bounds.ts'
import { requireLongLane } from '../../../transactions/quick-reader.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { requireInteger } from '../filter/arguments.ts'
import type { Selection } from '../filter/clause.ts'
import { sievesByLabel } from '../filter/labels.ts'
import { walk } from '../filter/walk.ts'
import { BRIEF, LISTED, loadMembers, streamIds, streamItems } from './rows.ts'

export interface Page<T> {
  items: T[]
  has_more: boolean
}

export interface IssuePage extends Page<IssueWithCounts> {
  next_cursor?: string
}

export interface PageOptions {
  /** From `requireLimit`. */
  limit: number
  brief?: boolean
  cursorAfter?(last: Json<IssueWithCounts>): string
}

const MAX_BUFFERED_ROWS = 1000

/** The wire's 0 becomes `Infinity`. */
export function requireLimit(limit: number): number {
  if (requireInteger('limit', limit) < 0) throw invalid('limit', 'must be at least 0')
  return limit === 0 ? Infinity : limit
}

export function isLargePage(limit: number | undefined): boolean {
  return limit !== undefined && (limit === 0 || limit > MAX_BUFFERED_ROWS)
}

/** Lists the selections one after another, so that an order that no one index has can still be walked. */
export async function readPage(
  reader: Reader,
  selections: readonly Selection[],
  options: PageOptions,
): Promise<Answer<IssuePage>> {
  const { limit, brief } = options
  if (isLargePage(limit)) return streamPage(reader, streamIds(reader, selections, limit + 1), options)
  const isSieved = selections.some(({ where }) => where.some(sievesByLabel))
  const reach = reader.isQuick ? (isSieved ? bounds.sievedPageReach : bounds.pageReach) : Infinity
  const { rows, isCut } = await walk(reader, (brief ? BRIEF : LISTED).walked, selections, {
    count: limit + 1,
    reach,
  })
  if (isCut) requireLongLane(reader)
  const items = rows.map(({ found }) => joinMembers<IssueWithCounts>(found))
  const hasMore = items.splice(limit).length > 0
  return `{"items":[${items.join(',')}]${pageEnd(hasMore, items.at(-1), options)}}` as Json<IssuePage>
}

/** An id past the limit shows that there is more. */
export function streamPage(
  reader: Reader,
  ids: AsyncIterable<string[]>,
  options: PageOptions,
): JsonStream<IssuePage> {
  let seen = 0
  let last: Json<IssueWithCounts> | undefined
  const render = async (batch: string[]): Promise<string[]> => {
    const shown = batch.slice(0, Math.max(options.limit - seen, 0))
    seen += batch.length
    const members = await loadMembers(reader, options.brief ? BRIEF : LISTED, shown)
    const items = shown.map((id) => joinMembers<IssueWithCounts>(members.get(id) as string))
    last = items.at(-1) ?? last
    return items
  }
  return streamItems(ids, render, () => pageEnd(seen > options.limit, last, options))
}

function pageEnd(
  hasMore: boolean,
  last: Json<IssueWithCounts> | undefined,
  { cursorAfter }: PageOptions,
): string {
  const cursor = hasMore && last && cursorAfter ? `,"next_cursor":${JSON.stringify(cursorAfter(last))}` : ''
  return `,"has_more":${hasMore}${cursor}`
}
