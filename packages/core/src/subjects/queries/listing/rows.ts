import { type RawBuilder, sql } from 'kysely'
import { labelledInSql } from '../../../model/issue/views.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { type Clause, fixed, type Selection, selectIssues } from '../filter/clause.ts'
import { idIn } from '../filter/columns.ts'
import { textOf } from '../filter/walk.ts'

/** Which fragments an answer shows. */
export interface View {
  readonly walked: ReturnType<typeof textOf>
  readonly idAndMembers: Clause
}

function view(fragments: RawBuilder<string>): View {
  return { walked: textOf(fragments), idAndMembers: fixed(sql`id, ${fragments} as members`) }
}

export const LABELLED = view(labelledInSql())
export const LISTED = view(labelledInSql('edges_json', 'counts_json'))
export const BRIEF = view(sql`fields_json || labels_json || edges_json || counts_json`)

const ID = fixed(sql`id`)
const TOTAL = fixed(sql`count(*) as total`)

export async function countRows(reader: Reader, where: readonly Clause[]): Promise<number> {
  return (await reader.first(selectIssues<{ total: number }>(TOTAL, { where })))?.total ?? 0
}

/** The fragments of those issues that exist, by id. */
export async function loadMembers(
  reader: Reader,
  shown: View,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const query = selectIssues<{ id: string; members: string }>(shown.idAndMembers, { where: [idIn(ids)] })
  return new Map((await reader.all(query)).map(({ id, members }) => [id, members]))
}

/** Ids alone, so that a sort never holds whole issues. */
export async function* streamIds(
  reader: Reader,
  selections: readonly Selection[],
  limit = Infinity,
): AsyncGenerator<string[]> {
  let wanted = limit
  for (const selection of selections) {
    if (wanted === 0) return
    for await (const rows of reader.stream(selectIssues<{ id: string }>(ID, selection, wanted))) {
      wanted -= rows.length
      yield rows.map(({ id }) => id)
    }
  }
}

/** Streams `{"items":[...]}`, rendering a batch at a time. `rest` gives the members that follow. */
export async function* streamItems<T>(
  batches: AsyncIterable<T> | Iterable<T>,
  render: (batch: T) => Promise<string[]>,
  rest: () => string = () => ',"has_more":false',
): AsyncGenerator<string> {
  let opened = false
  for await (const batch of batches) {
    const items = await render(batch)
    if (items.length === 0) continue
    yield `${opened ? ',' : '{"items":['}${items.join(',')}`
    opened = true
  }
  yield `${opened ? '' : '{"items":['}]${rest()}}`
}
