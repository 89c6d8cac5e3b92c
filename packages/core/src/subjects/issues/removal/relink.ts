// Gives the issues that are back their edges and mentions, though their neighbours may have moved on.
import { inBatches } from '../../../db/batches.ts'
import { db, statement } from '../../../db/query.ts'
import type { Instant, IssueRow } from '../../../db/schema.ts'
import { type LostEdge, type Remains, readRemains } from '../../../logs/history/contents.ts'
import { idIn, isDeletedKey } from '../../../logs/history/keys.ts'
import { refusalOf } from '../../../model/errors.ts'
import type { Write } from '../../../transactions/write.ts'
import { addEdge, outgoingEdges, Unsettled } from '../../dependencies/edges.ts'
import type { Author } from '../edit.ts'
import { BODY_FIELDS, rewriteMentions } from '../mentions.ts'
import type { Restored } from './undelete.ts'

export interface Relinked {
  dependencies: number
  references_updated: number
  skipped_dependencies: {
    issue_id: string
    depends_on_id: string
    type: string
    reason: string
    waits?: boolean
  }[]
}

type Identity = { id: string; created_at: Instant }

const MARK = /\[deleted:[^[\]]*\]/g

const selectDeleted = statement((args: Identity) =>
  db
    .selectFrom('deleted_issues')
    .select('key')
    .where('id', '=', args.id)
    .where('created_at', '=', args.created_at),
)
const selectSuccessor = statement((args: Identity) =>
  db
    .selectFrom('former_ids')
    .select('successor')
    .where('id', '=', args.id)
    .where('created_at', '=', args.created_at),
)

export async function relink(write: Write, issues: readonly Restored[], author: Author): Promise<Relinked> {
  const result: Relinked = { dependencies: 0, references_updated: 0, skipped_dependencies: [] }
  const neighbours = new Map<string, Set<string>>()
  const meet = (a: string, b: string): void => void neighbours.set(a, (neighbours.get(a) ?? new Set()).add(b))
  const seen = new Set<string>()
  const unsettled = new Unsettled()
  const handovers = new Handovers(write)

  for (const issue of issues) {
    for await (const lost of withEndsLoaded(
      write,
      [...issue.outgoing, ...issue.others].filter((edge) => !seen.has(endsOf(edge))),
    )) {
      const far = lost.issue_id === issue.id ? 'depends_on_id' : 'issue_id'
      const key = lost.other_created_at ? await locate(write, lost[far], lost.other_created_at) : lost[far]
      const edge = { ...lost, [far]: idIn(key ?? lost[far]) }
      const { issue_id, depends_on_id, type } = edge
      await write.workload.pace()
      if (seen.size === seen.add(endsOf(edge)).size) continue

      let reason = key ? undefined : `${lost[far]} is gone`
      if (key && isDeletedKey(key)) {
        await handovers.add(key, { ...edge, other_created_at: issue.created_at })
        reason = `${idIn(key)} is deleted too, and the edge will come back with it`
      } else if (key) {
        meet(issue_id, depends_on_id)
        meet(depends_on_id, issue_id)
        reason = await restoreEdge(write, edge, author, unsettled)
      }
      if (reason)
        result.skipped_dependencies.push({
          issue_id,
          depends_on_id,
          type,
          reason,
          waits: isDeletedKey(key ?? '') || undefined,
        })
      else result.dependencies++
    }
  }
  handovers.store()
  await unsettled.settle(write)
  for await (const rows of write.issues.borrow(neighbours.keys())) {
    for (const row of rows)
      if (await unmarkMentions(write, row, neighbours.get(row.id) as Set<string>, author))
        result.references_updated++
  }
  write.issues.release()
  return result
}

async function* withEndsLoaded(write: Write, edges: LostEdge[]): AsyncGenerator<LostEdge> {
  for (const batch of inBatches(edges)) {
    await write.issues.findMany([...new Set(batch.flatMap((edge) => [edge.issue_id, edge.depends_on_id]))])
    yield* batch
    write.issues.release()
  }
}

/** The id that an issue has now, or its key if it is deleted. */
async function locate(write: Write, first: string, created_at: Instant): Promise<string | undefined> {
  const ids = new Set([first])
  // Iterating a Set also visits what is added on the way.
  for (const id of ids) {
    if ((await write.issues.find(id))?.created_at === created_at) return id
    const deleted = await write.first(selectDeleted({ id, created_at }))
    if (deleted) return deleted.key
    const former = await write.first(selectSuccessor({ id, created_at }))
    if (former?.successor) ids.add(former.successor)
  }
  return undefined
}

function endsOf({ issue_id, depends_on_id }: LostEdge): string {
  return `${issue_id}\n${depends_on_id}`
}

/** Edges that wait with an issue which is still deleted. Its remains are read and written once, however many come. */
class Handovers {
  readonly #byKey = new Map<string, { remains: Remains; held: Set<string>; added: LostEdge[] }>()

  constructor(private readonly write: Write) {}

  async add(key: string, edge: LostEdge): Promise<void> {
    let taker = this.#byKey.get(key)
    if (!taker) {
      const remains = (await readRemains(this.write, key)) as Remains
      taker = { remains, held: new Set([...remains.outgoing, ...remains.others].map(endsOf)), added: [] }
      this.#byKey.set(key, taker)
    }
    if (!taker.held.has(endsOf(edge))) taker.added.push(edge)
  }

  store(): void {
    for (const [key, { remains, added }] of this.#byKey) {
      if (added.length === 0) continue
      const contents = JSON.stringify({ ...remains, others: [...remains.others, ...added] })
      this.write.change(db.updateTable('deleted_issues').set({ contents }).where('key', '=', key))
    }
  }
}

/** Says why not, if it cannot be. */
async function restoreEdge(
  write: Write,
  edge: LostEdge,
  { actor, reason }: Author,
  unsettled: Unsettled,
): Promise<string | undefined> {
  const held = await outgoingEdges(write, await write.issues.get(edge.issue_id))
  const isParent = ({ type }: { type: string }): boolean => type === 'parent-child'
  const later = isParent(edge) && held.find((other) => isParent(other) && other.created_at > edge.lost_at)
  if (later && later.depends_on_id !== edge.depends_on_id)
    return `${edge.issue_id} has the later parent ${later.depends_on_id}`
  return refusalOf(() => addEdge(write, edge, actor, reason, unsettled))
}

async function unmarkMentions(
  write: Write,
  row: IssueRow,
  ids: ReadonlySet<string>,
  author: Author,
): Promise<boolean> {
  const replacementFor = (mark: string): string | undefined => {
    const named = mark.slice('[deleted:'.length, -1)
    return ids.has(named) ? named : undefined
  }
  const rewrite = { fields: BODY_FIELDS, words: MARK, replacementFor }
  return rewriteMentions(write, row, rewrite, author.actor, author.reason)
}
