import { randomInt } from 'node:crypto'
import { invalid, StrandError } from '@strand/common'
import { sql } from 'kysely'
import { db, oneOf, statement } from '../../db/query.ts'
import type { Settings } from '../../model/settings/settings.ts'
import { requireAtMostCharacters, requireNotBlank, requireOneLine } from '../../model/text.ts'
import type { Lookup, ReadAhead } from '../../transactions/read-ahead.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Write } from '../../transactions/write.ts'

/** An id that no issue has, and how many edges already name it. */
export interface VacantId {
  id: string
  incoming_count: number
  dependent_count: number
}

const COLLISIONS_PER_LENGTH = 10

const probeId = statement((args: { id: string }) =>
  db
    .selectFrom('edges')
    .where('depends_on_id', '=', args.id)
    .select((eb) => [
      eb.exists(eb.selectFrom('issues').select('id').where('id', '=', args.id)).as('taken'),
      eb.exists(eb.selectFrom('former_ids').select('id').where('id', '=', args.id)).as('former'),
      eb.fn.countAll<number>().as('incoming_count'),
      eb.fn.countAll<number>().filterWhere('type', '=', sql.lit('blocks')).as('dependent_count'),
    ]),
)
const selectCounter = statement((args: { stem: string }) =>
  db.selectFrom('id_counters').select('last').where('stem', '=', args.stem),
)
const raiseCounter = statement((args: { stem: string; last: number }) =>
  db
    .insertInto('id_counters')
    .values({ stem: args.stem, last: args.last })
    .onConflict((conflict) =>
      conflict.column('stem').doUpdateSet({ last: args.last }).where('id_counters.last', '<', args.last),
    ),
)

const selectKnown = statement(
  ({ ids }: { ids: string[] }) => sql<{ id: string }>`
    select id from issues where ${oneOf('id', ids)}
    union all select id from former_ids where ${oneOf('id', ids)}
    union all select depends_on_id from edges where ${oneOf('depends_on_id', ids)}`,
)

/** Random ids that nothing knows of. */
function unknownIds(wisp: boolean): Lookup<void, { ids: string[]; length: number }> {
  return {
    tables: ['issues', 'former_ids', 'edges'],
    async load(reader, wants) {
      const ids = new Set(wants.map(() => randomId(reader, wisp, 0)))
      for (const { id } of await reader.all(selectKnown({ ids: [...ids] }))) ids.delete(id)
      return { ids: [...ids], length: hashLength(reader, wisp) }
    },
  }
}
const [unknownDurableIds, unknownWispIds] = [unknownIds(false), unknownIds(true)]

export function foreseeRandomId(ahead: ReadAhead, wisp: boolean): void {
  ahead.want(wisp ? unknownWispIds : unknownDurableIds, undefined)
}

export function requireValidId(param: string, id: string): string {
  return requireAtMostCharacters(param, requireOneLine(param, requireNotBlank(param, id)), 255)
}

export function requireOwnPrefix(settings: Settings, id: string): void {
  if ([settings.prefix, ...settings.allowedPrefixes].some((allowed) => id.startsWith(`${allowed}-`))) return
  throw invalid('id', `must start with "${requirePrefix(settings)}-", unless force_id_prefix is set`)
}

/** The API may unset the prefix, but not set it. */
export function requirePrefix({ prefix }: Settings): string {
  if (prefix) return prefix
  throw invalid('id', 'needs the issue prefix, which was unset. Run `strand init --prefix PREFIX` to set it')
}

export async function requireVacant(write: Write, id: string): Promise<VacantId> {
  const vacant = await probe(write, id, { reuses: true })
  if (!vacant) throw new StrandError('already_exists', `${id} already exists`, { param: 'id' })
  return vacant
}

/** `<parent>.<n>` for a child; otherwise random base 36, or a count where the workspace asks for one. */
export async function mintId(
  write: Write,
  { parent, wisp }: { parent?: string; wisp: boolean },
): Promise<VacantId> {
  if (parent) return mintNumbered(write, `${parent}.`)
  const prefix = requirePrefix(write.settings)
  if (write.settings.countsIds && !wisp) return mintNumbered(write, `${prefix}-`)

  const unknown = write.ahead.found(wisp ? unknownWispIds : unknownDurableIds)
  const id = unknown?.length === hashLength(write, wisp) && unknown.ids.pop()
  if (id && !write.ahead.touched.has(id)) return { id, incoming_count: 0, dependent_count: 0 }
  for (let collisions = 0; ; collisions++) {
    const vacant = await probe(write, randomId(write, wisp, collisions))
    if (vacant) return vacant
  }
}

export function randomId(reader: Reader, wisp: boolean, collisions: number): string {
  const length = hashLength(reader, wisp) + Math.floor(collisions / COLLISIONS_PER_LENGTH)
  let hash = ''
  while (hash.length < length) hash += randomInt(36).toString(36)
  return `${reader.settings.prefix}-${wisp ? 'wisp-' : ''}${hash}`
}

export function numberedParts(id: string): { stem: string; last: number } | undefined {
  const [, stem, digits] = /^(.+[.-])(\d{1,15})$/.exec(id) ?? []
  return stem ? { stem, last: Number(digits) } : undefined
}

/** Keeps the number that ends an id from being minted again, even once the issue is gone. */
export function reserveNumberOf(write: Write, id: string): void {
  const parts = numberedParts(id)
  if (parts) write.change(raiseCounter(parts))
}

async function mintNumbered(write: Write, stem: string): Promise<VacantId> {
  const counter = await write.first(selectCounter({ stem }))
  for (let number = (counter?.last ?? 0) + 1; ; number++) {
    const vacant = await probe(write, requireValidId('id', `${stem}${number}`))
    if (vacant) return vacant
  }
}

/** Someone may still know a deleted or renamed issue by its id, so only a caller who names that id gets it. */
async function probe(write: Write, id: string, { reuses = false } = {}): Promise<VacantId | undefined> {
  const found = await write.first(probeId({ id }))
  if (!found || found.taken || (found.former && !reuses)) return undefined
  return { id, incoming_count: found.incoming_count, dependent_count: found.dependent_count }
}

/** The shortest length at which the birthday bound for this many ids stays within the setting. */
function hashLength({ settings, state }: Reader, wisp: boolean): number {
  const { minHashLength, maxHashLength, maxCollisionProbability } = settings
  const ids = wisp ? state.wisp_roots : state.durable_roots
  let length = minHashLength
  while (length < maxHashLength && 1 - Math.exp(-(ids ** 2) / (2 * 36 ** length)) > maxCollisionProbability)
    length++
  return length
}
