import { type RawBuilder, sql } from 'kysely'
import { oneOf, statement } from '../../../db/query.ts'
import { groupRows } from '../../../model/group-rows.ts'
import { bounds } from '../../../transactions/bounds.ts'
import { requireLongLane } from '../../../transactions/quick-reader.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { type Clause, clause } from './clause.ts'
import { type Few, few, fewOf, upTo } from './few.ts'

interface Root {
  parent: string
  /** The ids that start with `<parent>.` lie between these. */
  after: string
  before: string
}

const childrenOf = ({ parent }: Root): RawBuilder<unknown> =>
  sql`select issue_id from edges where depends_on_id = ${parent} and type = 'parent-child'`
const dottedUnder = ({ after, before }: Root): RawBuilder<unknown> =>
  sql`select dotted.id from issues dotted where dotted.id > ${after} and dotted.id < ${before}`
const allBelow = (root: Root): RawBuilder<unknown> => sql`
  with recursive below(id) as (
    ${childrenOf(root)}
    union
    ${dottedUnder(root)} and dotted.parent = ''
    union
    select link.issue_id from below cross join edges link
    where link.depends_on_id = below.id and link.type = 'parent-child')
  select id from below where id <> ${root.parent}`

const below = clause(
  (parent: string, after: string, before: string) =>
    sql`issues.id in (${allBelow({ parent, after, before })})`,
  { isJoin: true },
)
const selectFewBelow = statement((root: Root & Few) => sql<{ id: string }>`${allBelow(root)} ${upTo(root)}`)
const selectAllBelow = statement((root: Root) => sql<{ id: string }>`${allBelow(root)}`)
// SQLite finds all the children before it yields the first.
const selectBreadth = statement(
  (root: Root & Few) => sql<{ children: number; dotted: number }>`select
    (select count(*) from (${childrenOf(root)} ${upTo(root)}) as children) as children,
    (select count(*) from (${dottedUnder(root)} ${upTo(root)}) as dotted) as dotted`,
)
const IS_PARENT_LINK = sql`elder.parent <> '' and link.issue_id = elder.id and link.type = 'parent-child'`
const selectAncestry = statement(
  (args: { ids: readonly string[] }) => sql<{ id: string; above: string }>`
    with recursive elder(id, parent) as (
      select id, parent from issues where ${oneOf('id', args.ids)}
      union
      select issues.id, issues.parent from elder cross join edges link cross join issues
      where ${IS_PARENT_LINK} and issues.id = link.depends_on_id)
    select id, parent as above from elder where parent = ''
    union all
    select elder.id, link.depends_on_id from elder cross join edges link where ${IS_PARENT_LINK}`,
)

function rootAt(parent: string): Root {
  // '/' is the character after '.'.
  return { parent, after: `${parent}.`, before: `${parent}/` }
}

/** At any depth. An id such as `<parent>.1` counts as a child when it has no parent edge. */
export function descendsFrom(parent: string): Clause {
  const { after, before } = rootAt(parent)
  return below(parent, after, before)
}

/** Nothing, if they are more than a few. */
export async function fewDescendants(reader: Reader, parent: string): Promise<string[] | undefined> {
  const root = { ...rootAt(parent), ...few() }
  const { children = 0, dotted = 0 } = (await reader.first(selectBreadth(root))) ?? {}
  return Math.max(children, dotted) > bounds.fewRows ? undefined : fewOf(reader, selectFewBelow(root))
}

/** For a selection's `among`, in place of `descendsFrom`: PostgreSQL may join that to an ordered walk row by row. */
export async function descendantsOf(reader: Reader, parent: string): Promise<string[]> {
  const family = reader.isQuick ? await fewDescendants(reader, parent) : undefined
  if (family) return family
  requireLongLane(reader)
  return (await reader.all(selectAllBelow(rootAt(parent)))).map(({ id }) => id)
}

/** Those of `ids` that `descendsFrom` would keep. It climbs, so the work does not grow with the family. */
export async function descendantsAmong(
  reader: Reader,
  parent: string,
  ids: readonly string[],
): Promise<string[]> {
  const links = await reader.all(selectAncestry({ ids }))
  const isChild = ({ id, above }: (typeof links)[number]): boolean =>
    above === '' ? id.startsWith(`${parent}.`) : above === parent
  const under = groupRows(links, 'above')
  const found = new Set(links.filter(isChild).map(({ id }) => id))
  // Iterating a Set also visits what is added on the way.
  for (const id of found) for (const child of under.get(id) ?? []) found.add(child.id)
  return ids.filter((id) => id !== parent && found.has(id))
}
