import { compareBytewise, invalid } from '@strand/common'
import { inBatches } from '../../../db/batches.ts'
import { db, oneOf } from '../../../db/query.ts'
import type { IssueRow } from '../../../db/schema.ts'
import { type Json, toJson } from '../../../model/answer.ts'
import { optionalActor } from '../../../model/issue/actors.ts'
import { forEachPaced, sortPaced } from '../../../model/pace.ts'
import { isDone } from '../../../model/settings/vocabulary.ts'
import { requireAtMostCharacters } from '../../../model/text.ts'
import { requireInstant } from '../../../model/time.ts'
import { defineWrite } from '../../../transactions/operation.ts'
import type { Write } from '../../../transactions/write.ts'
import { wordsLike } from '../mentions.ts'
import { compileGlob } from './glob.ts'
import { removeIssues, surveyRemoval, type Toll } from './remove.ts'

export interface SweepRequest {
  tier: 'ephemeral' | 'durable'
  actor?: string
  closed_before?: string
  /** A glob over whole ids. */
  pattern?: string
  /** Spare issues that unfinished work still cites. Default: true. */
  protect_referenced?: boolean
  /** The most to delete, those closed longest first. 0 is no limit. */
  limit?: number
  dry_run?: boolean
}

export interface SweepResult extends Toll {
  dry_run: boolean
  swept: number
  /** What `limit` left for a later sweep. */
  remaining?: number
  skipped: Record<'pinned' | 'referenced' | keyof typeof NEVER_SKIPPED, number>
  referenced_ids?: string[]
}

type Candidate = Pick<IssueRow, 'id' | 'pinned' | 'closed_at'>

// The contract counts rows that fail a second look. Ours are selected and deleted under one lock.
const NEVER_SKIPPED = { not_closed: 0, unknown_closed_at: 0, closed_at_or_after_cutoff: 0, unreadable: 0 }
const REFERENCED_SAMPLE = 100
const MAX_PATTERN_CHARACTERS = 1000

export const sweepIssues = defineWrite(
  'issue.sweep',
  async (write, request: SweepRequest): Promise<Json<SweepResult>> => {
    const { protect_referenced = true, limit, dry_run = false } = request
    const actor = optionalActor(request.actor)
    const candidates = await findCandidates(write, request)
    const doomed = new Set<string>()
    await forEachPaced(candidates, ({ id, pinned }) => pinned || doomed.add(id))
    const pinned = candidates.length - doomed.size
    const cited = protect_referenced && doomed.size > 0 ? await findCited(write, doomed) : []
    const referenced = await sortPaced([...cited], compareBytewise)
    await forEachPaced(referenced, (id) => doomed.delete(id))
    const postponed = limit ? await beyondLimit(candidates, doomed, limit) : []
    await forEachPaced(postponed, ({ id }) => doomed.delete(id))

    const { toll } = await surveyRemoval(write, doomed)
    if (!dry_run) await removeIssues(write, doomed, actor)
    return toJson({
      dry_run,
      swept: doomed.size,
      remaining: limit ? postponed.length : undefined,
      ...toll,
      skipped: { pinned, referenced: referenced.length, ...NEVER_SKIPPED },
      referenced_ids: referenced.length > 0 ? referenced.slice(0, REFERENCED_SAMPLE) : undefined,
    })
  },
  { alone: true },
)

/** Those of the doomed that were closed last. */
async function beyondLimit(
  candidates: Candidate[],
  doomed: ReadonlySet<string>,
  limit: number,
): Promise<Candidate[]> {
  const wanted: Candidate[] = []
  await forEachPaced(candidates, (each) => doomed.has(each.id) && wanted.push(each))
  const byClosing = (a: Candidate, b: Candidate): number =>
    compareBytewise(a.closed_at ?? '', b.closed_at ?? '')
  return (await sortPaced(wanted, byClosing)).slice(limit)
}

async function findCandidates(
  write: Write,
  { tier, closed_before, pattern }: SweepRequest,
): Promise<Candidate[]> {
  if (tier !== 'ephemeral' && tier !== 'durable') throw invalid('tier', 'must be ephemeral or durable')
  if (tier === 'durable' && !closed_before && !pattern) {
    throw invalid(
      'pattern',
      'or closed_before is required for the durable tier; the pattern * means every closed issue',
    )
  }
  const matches =
    pattern &&
    (await compileGlob('pattern', requireAtMostCharacters('pattern', pattern, MAX_PATTERN_CHARACTERS)))
  let closed = db
    .selectFrom('issues')
    .select(['id', 'pinned', 'closed_at'])
    .where('status', '=', 'closed')
    .where('wisp', '=', tier === 'ephemeral' ? 1 : 0)
  if (closed_before) closed = closed.where('closed_at', '<', requireInstant('closed_before', closed_before))
  const candidates: Candidate[] = []
  await forEachPaced(await write.all(closed.orderBy('id')), (row) => {
    if (!matches || matches(row.id)) candidates.push(row)
  })
  return candidates
}

/** Those of `ids` that the description, notes or comments of an unfinished issue name. */
async function findCited(write: Write, ids: ReadonlySet<string>): Promise<Set<string>> {
  const words = wordsLike(ids)
  const cited = new Set<string>()
  const scan = (text: string): void => {
    for (const [word] of text.matchAll(words)) {
      // Citing `x-1.2` spares `x-1` too: to keep too much is the safer mistake.
      for (let end = Math.min(word.length, 1024); end > 0; end = word.lastIndexOf('.', end - 1)) {
        if (ids.has(word.slice(0, end))) cited.add(word.slice(0, end))
      }
    }
  }

  const issues = await write.all(
    db.selectFrom('issues').select(['id', 'status']).where('status', '<>', 'closed'),
  )
  const unfinished: string[] = []
  await forEachPaced(issues, ({ id, status }) => isDone(write.settings, status) || unfinished.push(id))
  for (const batch of inBatches(unfinished)) {
    const texts = await write.all(
      db.selectFrom('issues').select(['description', 'notes']).where(oneOf('id', batch)),
    )
    const comments = await write.all(db.selectFrom('comments').select('text').where(oneOf('issue_id', batch)))
    for (const row of [...texts, ...comments]) {
      for (const text of Object.values(row)) scan(text)
      await write.workload.pace()
    }
  }
  return cited
}
