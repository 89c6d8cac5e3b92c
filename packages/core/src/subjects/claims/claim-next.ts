import { invalid, StrandError } from '@strand/common'
import type { IssueRow } from '../../db/schema.ts'
import { embed, type Json, toJson } from '../../model/answer.ts'
import { groupRows } from '../../model/group-rows.ts'
import { requireActor } from '../../model/issue/actors.ts'
import { listedIssue } from '../../model/issue/views.ts'
import type { IssueWithCounts } from '../../model/records/issue.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Lookup, ReadAhead } from '../../transactions/read-ahead.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Write } from '../../transactions/write.ts'
import type { ReadyFilter } from '../ready/predicate.ts'
import { startAttempt } from '../runs/transitions.ts'
import { takeIssue } from './claim.ts'
import { actorKey, type ClaimNextInput } from './claimable.ts'
import { findNext, firstWithinReach } from './find-next.ts'
import { type Line, nextInLine } from './line.ts'

export interface ClaimNextResult {
  claimed?: IssueWithCounts
}

/** An unset variable gives an empty filter. A listing drops it, but a claim would then take unrelated work. */
export function requireNarrowingFilter(filter: ReadyFilter): void {
  for (const [name, given] of Object.entries(filter)) {
    const values: unknown[] = [given].flat()
    const isBlank = values.some((value) => typeof value === 'string' && value.trim() === '')
    if (isBlank || (values.length === 0 && !name.startsWith('exclude_')))
      throw invalid(name, 'must not be empty')
  }
}

/** Claims the first ready issue that is unassigned, the actor's own or a pool's. */
async function takeNextReady(write: Write, input: ClaimNextInput): Promise<Readonly<IssueRow> | undefined> {
  const actor = requireActor(input.actor)
  requireNarrowingFilter(input)
  const line = write.ahead.found(lines)?.get(input)
  const { found } = (line && nextInLine(write, line, actor)) ?? { found: await findNext(write, input, actor) }
  if (!found) return undefined
  const row = write.issues.adopt(found)
  await takeIssue(write, row, actor)
  if (input.auto_reclaim || input.attempt) write.issues.set(row, { auto_reclaim: 1 })
  if (input.attempt) await startAttempt(write, row, input.attempt)
  return row
}

/** One line for all the claims of a group that differ only in who asks. */
const lines: Lookup<ClaimNextInput, Map<ClaimNextInput, Line>> = {
  tables: ['issues', 'labels', 'metadata_values', 'edges'],
  async load(reader, claims) {
    const keyed = claims.map((claim) => ({ claim, key: JSON.stringify({ ...claim, actor: '' }) }))
    const equals = [...groupRows(keyed, 'key').values()].map((alike) => alike.map(({ claim }) => claim))
    const found = new Map<ClaimNextInput, Line>()
    const lineUp = async (alike: ClaimNextInput[]): Promise<void> => {
      const line = await lineFor(reader, alike).catch(leaveToTheClaim)
      if (line) for (const claim of alike) found.set(claim, line)
    }
    await Promise.all(equals.map(lineUp))
    return found
  },
}

async function lineFor(reader: Reader, claims: ClaimNextInput[]): Promise<Line> {
  const input = claims[0] as ClaimNextInput
  const keys = claims.map(({ actor }) => actorKey(requireActor(actor)))
  const { rows, isCut } = await firstWithinReach(reader, input, { keys, locks: [] }, claims.length)
  const isAll = !isCut && rows.length < claims.length
  return { rows, isAll, byPriority: (input.sort ?? 'priority') === 'priority' }
}

function leaveToTheClaim(error: unknown): undefined {
  if (error instanceof StrandError && error.code === 'invalid_argument') return undefined
  throw error
}

function foreseeClaim(ahead: ReadAhead, input: ClaimNextInput): void {
  if (!input.order_by) ahead.want(lines, input)
}

export const claimNextIssue = defineWrite(
  'issue.claimNext',
  async (write: Write, input: ClaimNextInput): Promise<Json<ClaimNextResult>> => {
    const row = await takeNextReady(write, input)
    return toJson({ claimed: row && embed(listedIssue(row)) })
  },
  { foresee: foreseeClaim },
)
