import { StrandError } from '@strand/common'
import { WORKSPACE_KEY } from '../../logs/history/keys.ts'
import { recordHistory } from '../../logs/history/record.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { requireStorableText } from '../../model/text.ts'
import { appendToStream } from '../../subjects/audit/append.ts'
import type { Operation, ReadOperation, WriteOperation } from '../../transactions/operation.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Store } from '../../transactions/store.ts'
import type { Write } from '../../transactions/write.ts'
import { operationUnderWay } from '../sync/files/git.ts'
import { findPlace } from '../sync/files/place.ts'
import { retractFiles } from '../sync/files/publish.ts'
import { joinSplitSecrets } from './appends.ts'
import { type FileFinds, redactFiles } from './files.ts'
import { keepFingerprints } from './fingerprints.ts'
import { Replacement } from './replace.ts'
import { type Find, search, withMemoryKeys } from './search.ts'
import { Secret } from './secret.ts'
import { SeriesHits } from './series.ts'

export interface RedactRequest {
  text: string
  actor: string
  dry_run?: boolean
}

export interface RedactResult {
  dry_run: boolean
  /** Rows of the database. */
  count: number
  occurrences: { place: string; owner?: string; count: number }[]
  files: string[]
  /** Where the secret is known to be still. */
  remaining: string[]
  /** Where it may be, which Strand cannot look into. */
  out_of_reach: string[]
}

const MAX_LISTED = 1000

class Tally {
  count = 0
  readonly remaining: string[] = []
  readonly #occurrences = new Map<string, RedactResult['occurrences'][number]>()

  get occurrences(): RedactResult['occurrences'] {
    return [...this.#occurrences.values()]
  }

  note({
    place,
    owner: named,
    changes,
    inUse,
  }: Pick<Find, 'place' | 'changes' | 'inUse'> & Partial<Find>): void {
    for (const column of inUse)
      this.remaining.push(
        `The ${column} of the ${place} ${named ?? 'that is named after it'}, which is in use`,
      )
    if (Object.keys(changes).length === 0) return
    this.count++
    const isListed = this.#occurrences.size < MAX_LISTED || this.#occurrences.has(`${place}\n${named}`)
    const owner = isListed ? named : undefined
    const entry = this.#occurrences.get(`${place}\n${owner}`) ?? { place, owner, count: 0 }
    this.#occurrences.set(`${place}\n${owner}`, entry)
    entry.count++
  }
}

/** How the caller's door runs an operation. */
export type Run = <Input, Output>(operation: Operation<Input, Output>, input: Input) => Promise<Output>

type Task = { given: Secret; actor: string }

interface Survey {
  secret: Secret
  series: SeriesHits
  tally: Tally
  syncs: boolean
  /** The keys of the issues whose text or history holds it. */
  owners: Set<string>
}

const surveying: ReadOperation<Task, Survey> = {
  kind: 'read',
  isLong: () => true,
  run: (reader, { given }) => survey(reader, given),
}

const replacing: WriteOperation<Task, Survey> = {
  kind: 'write',
  command: 'redact',
  keepsResult: false,
  alone: true,
  run: replace,
}

/** The database changes in one write. Its free space and the files follow, and a second run finishes those. */
export async function redact(store: Store, request: RedactRequest, run: Run): Promise<RedactResult> {
  requireStorableText(request)
  const [actor, given, dry_run = false] = [
    requireActor(request.actor),
    Secret.checked(request.text),
    request.dry_run,
  ]
  const { secret, tally, syncs } = await run(dry_run ? surveying : replacing, { given, actor })

  const { remaining } = tally
  const { beadsDir } = store.options
  if (!dry_run && !(await store.eraseFreeSpace()))
    remaining.push("SQLite's log, which a long read is holding on to. Redact again once that has ended")
  const place = syncs && !dry_run && beadsDir ? findPlace(beadsDir) : undefined
  // During a merge its index holds files that are committed elsewhere. The next sync does it then.
  if (place && !operationUnderWay(place)) await retractFiles(store, place)
  const files: FileFinds = beadsDir
    ? await redactFiles(beadsDir, secret, { dryRun: dry_run })
    : { rewritten: [], left: [] }
  return {
    dry_run,
    count: tally.count,
    occurrences: tally.occurrences,
    files: files.rewritten,
    remaining: [...remaining, ...files.left.map((name) => `.beads/${name}`)],
    out_of_reach: outOfReach(store, syncs),
  }
}

async function survey(reader: Reader, given: Secret): Promise<Survey> {
  const secret = await withMemoryKeys(reader, given)
  const [tally, owners] = [new Tally(), new Set<string>()]
  const series = await SeriesHits.of(reader, secret)
  for await (const find of search(reader, secret, series)) {
    tally.note(find)
    const { id, key, issue_id } = find.row
    const owner = { issues: id, deleted_issues: key, history: issue_id }[find.table as string]
    if (owner && owner !== WORKSPACE_KEY) owners.add(owner as string)
  }
  if (tally.count === 0 && !series.isEmpty)
    tally.note({ place: 'pruned record', changes: { body: '' }, inUse: [] })
  return { secret, series, tally, syncs: reader.syncs, owners }
}

async function replace(write: Write, { given, actor }: Task): Promise<Survey> {
  // What follows the commit would wait for the transaction that lent its write.
  if (write.operation.command !== replacing.command)
    throw new StrandError('transaction_misuse', 'A redaction cannot be part of a transaction')
  const found = await survey(write, given)
  const { secret, series, tally, owners } = found
  if (write.syncs) keepFingerprints(write, secret)
  if (tally.count === 0) return found

  write.operation.actor = actor
  write.tag('*')
  for (const key of owners) await joinSplitSecrets(write, key, secret, series)
  const replacement = new Replacement(write, secret)
  for await (const find of search(write, secret, series)) await replacement.apply(find)
  await replacement.finish(actor)
  // Last, since sync needs its lines as they were.
  await series.erase(write)
  recordHistory(write, WORKSPACE_KEY, 'redacted', actor, {}, write.now)
  await appendToStream(write, {
    stream: 'redactions',
    name: 'redacted',
    fields: { actor, rows: tally.count },
  })
  return found
}

function outOfReach({ engine }: Store, syncs: boolean): string[] {
  return [
    'Older backups and exports',
    `${syncs ? 'Committed sync files, git' : 'Git'} history, worktrees and other clones`,
    'What consumers and webhooks have been sent, and the run logs on other machines',
    ...(engine.name === 'postgres'
      ? ["PostgreSQL's own log, its replicas, and old rows until it vacuums them"]
      : []),
  ]
}
