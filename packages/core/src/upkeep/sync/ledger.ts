import { setImmediate as nextTurn } from 'node:timers/promises'
import { inBatches } from '../../db/batches.ts'
import { db, oneOf, statement } from '../../db/query.ts'
import type { Schema } from '../../db/schema.ts'
import type { Reader } from '../../transactions/reader.ts'
import { inFull } from '../../transactions/series/read.ts'
import { isLong } from '../../transactions/series/reference.ts'
import type { Write } from '../../transactions/write.ts'
import { filesOf, fileText, type SyncFile } from './files/format.ts'
import { isIssueKey, type Line } from './versions/line.ts'
import { targetsOf } from './versions/names.ts'
import { Subject } from './versions/subject.ts'

const selectLines = statement((args: { keys: string[] }) =>
  db.selectFrom('sync_lines').select(['subject', 'line']).where(oneOf('subject', args.keys)),
)
const selectKnown = statement((args: { names: string[] }) =>
  db.selectFrom('sync_files').select('name').where(oneOf('name', args.names)),
)
const selectSources = statement((args: { keys: string[] }) =>
  db.selectFrom('sync_links').select('source').where(oneOf('target', args.keys)),
)
const selectIds = statement((args: { keys: string[] }) =>
  db
    .selectFrom('issues')
    .select(['sync_key', 'id'])
    .where('sync_key', 'is not', null)
    .where(oneOf('sync_key', args.keys)),
)
const selectKeys = statement((args: { ids: string[] }) =>
  db.selectFrom('issues').select(['id', 'sync_key']).where(oneOf('id', args.ids)),
)

/** The stored lines of the subjects that have been loaded. */
export class Ledger {
  readonly #lines = new Map<string, Line[]>()

  constructor(private readonly reader: Reader) {}

  async load(keys: Iterable<string>): Promise<this> {
    const missing = new Set([...keys].filter((key) => !this.#lines.has(key)))
    for await (const batch of inTurns(missing)) {
      for (const key of batch) this.#lines.set(key, [])
      const rows = await this.reader.all(selectLines({ keys: batch }))
      for (const { subject, line } of await inFull(this.reader, rows, 'line'))
        this.#lines.get(subject)?.push(JSON.parse(line))
    }
    return this
  }

  linesOf(key: string): readonly Line[] {
    return this.#lines.get(key) as Line[]
  }

  /** Worked out afresh, since a subject takes several times the memory of its lines. */
  subject(key: string): Subject {
    return new Subject(key, this.linesOf(key))
  }

  /** Stores lines that this clone has made. */
  record(write: Write, lines: readonly Line[]): Promise<void> {
    return this.store(write, filesOf(lines, write.settings.prefix), true)
  }

  async store(write: Write, files: readonly SyncFile[], own: boolean): Promise<void> {
    const fresh = await unknownFiles(write, files)
    await this.load(fresh.flatMap(({ lines }) => lines.map(({ line }) => line.subject)))
    const linked = new Map<string, Set<string>>()
    for (const { name: file, header, lines } of fresh) {
      const links: Schema['sync_links'][] = []
      const rows = lines.map(({ line, text }, place) => {
        const { subject, issue: issue_id = '' } = line
        for (const target of targetKeys(line)) {
          const known = linked.get(subject) ?? new Set(this.linesOf(subject).flatMap(targetKeys))
          if (!known.has(target)) links.push({ target, source: subject })
          linked.set(subject, known.add(target))
        }
        this.#lines.get(subject)?.push(line)
        const row = { file, place, subject, issue_id, line: text }
        if (isLong(text))
          write.longTexts.add(row, 'line', { log: 'sync_lines', about: longCellsOf(line), last_use: 0 })
        return row
      })
      write.insert('sync_files', [{ name: file, own: own ? 1 : 0, header }])
      write.insert('sync_lines', rows)
      write.insert('sync_links', links)
      await write.flush()
      await nextTurn()
    }
  }
}

function longCellsOf({ subject, edits }: Line): string {
  const cells = edits.flatMap(({ set = {} }) => Object.entries(set))
  return `${subject} ${cells.flatMap(([cell, value]) => (isLong(JSON.stringify(value)) ? [cell] : [])).sort()}`
}

function targetKeys({ edits }: Line): string[] {
  const keys: string[] = []
  for (const { set } of edits)
    for (const cell in set) for (const target of targetsOf(cell, set[cell] ?? null)) keys.push(target)
  return keys.filter(isIssueKey)
}

/** Batches, between which a server answers its other requests. */
export async function* inTurns<T>(items: Iterable<T>): AsyncIterable<T[]> {
  for (const batch of inBatches(items)) {
    yield batch
    await nextTurn()
  }
}

/** Runs a query over a list of any length. */
export async function allBy<Row>(
  items: Iterable<string>,
  select: (batch: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[][] = []
  for await (const batch of inTurns(new Set(items))) rows.push(await select(batch))
  return rows.flat()
}

export async function unknownFiles(reader: Reader, files: readonly SyncFile[]): Promise<SyncFile[]> {
  const byName = new Map(files.map((file) => [file.name, file]))
  for (const { name } of await allBy(byName.keys(), (names) => reader.all(selectKnown({ names }))))
    byName.delete(name)
  return [...byName.values()]
}

export async function storedText(reader: Reader, name: string): Promise<string> {
  const file = await reader.first(db.selectFrom('sync_files').select('header').where('name', '=', name))
  const rows = await reader.all(
    db.selectFrom('sync_lines').select('line').where('file', '=', name).orderBy('place'),
  )
  return fileText(
    file?.header ?? '',
    (await inFull(reader, rows, 'line')).map(({ line }) => line),
  )
}

/** The keys of the issues that have ever had an edge to these. */
export async function sourcesOf(reader: Reader, keys: Iterable<string>): Promise<string[]> {
  return (await allBy(keys, (keys) => reader.all(selectSources({ keys })))).map(({ source }) => source)
}

/** For each of these keys that an issue here has, its id. */
export async function idsOfKeys(reader: Reader, keys: Iterable<string>): Promise<Map<string, string>> {
  const rows = await allBy(keys, (keys) => reader.all(selectIds({ keys })))
  return new Map(rows.map(({ sync_key, id }) => [sync_key as string, id]))
}

/** For each of these ids that an issue here has, its key, or null if it is not shared. */
export async function keysOfIds(reader: Reader, ids: Iterable<string>): Promise<Map<string, string | null>> {
  const rows = await allBy(ids, (ids) => reader.all(selectKeys({ ids })))
  return new Map(rows.map(({ id, sync_key }) => [id, sync_key]))
}
