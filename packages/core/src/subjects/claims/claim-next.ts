import { invalid, StrandError } from '@strand/common'
import { type Expression, sql } from 'kysely'
import { oneOf } from '../../db/query.ts'
import type { IssueRow } from '../../db/schema.ts'
import { embed, type Json, toJson } from '../../model/answer.ts'
import { requireActor } from '../../model/issue/actors.ts'
import type { AttemptTerms } from '../../model/issue/run.ts'
import { listedIssue } from '../../model/issue/views.ts'
import type { IssueWithCounts } from '../../model/records/issue.ts'
import { defineWrite } from '../../transactions/operation.ts'
import type { Lookup, ReadAhead } from '../../transactions/read-ahead.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Write } from '../../transactions/write.ts'
import { type Clause, clause, fixed, selectIssues } from '../queries/filter/clause.ts'
import { amongValues } from '../queries/filter/labels.ts'
import { inWantedOrder, lackedForOrder } from '../ready/impact.ts'
import { type ReadyFilter, type ReadyOrder, readyConditions } from '../ready/predicate.ts'
import { wakeDeferred } from '../ready/wake-deferred.ts'
import { startAttempt } from '../runs/transitions.ts'
import { takeIssue } from './claim.ts'
import { type Line, nextInLine } from './line.ts'
import { heldLocks, locksOf, withoutLocks } from './locks.ts'

export interface ClaimNextInput extends ReadyFilter, ReadyOrder {
  actor: string
  auto_reclaim?: boolean
  attempt?: AttemptTerms
}

export interface ClaimNextResult {
  claimed?: IssueWithCounts
}

const WHOLE_ROW = fixed(sql`*`)

// `sameActor` without a regular expression: each separator becomes `._`, and the seams in a run drop out.
const ASSIGNEE_KEY: Expression<string> = sql`
  replace(replace(replace(replace(assignee, '.', '-'), '_', '-'), '-', '._'), '_.', '')`

/** What `ASSIGNEE_KEY` is for the issues of this actor. */
export function actorKey(actor: string): string {
  return actor.replace(/[._-]+/g, '._')
}

export const claimableByAny = clause(
  (keys: string[], pools: string[]) =>
    sql`(assignee = '' or ${oneOf('assignee', pools)} or ${amongValues(ASSIGNEE_KEY, keys)})`,
)

/** An unset variable gives an empty filter. A listing drops it, but a claim would then take unrelated work. */
export function requireNarrowingFilter(filter: ReadyFilter): void {
  for (const [name, given] of Object.entries(filter)) {
    const values: unknown[] = [given].flat()
    const isBlank = values.some((value) => typeof value === 'string' && value.trim() === '')
    if (isBlank || (values.length === 0 && !name.startsWith('exclude_')))
      throw invalid(name, 'must not be empty')
  }
}

const noRetryAhead = clause(
  (now: string) => sql`(run_state <> 'retry' or coalesce(defer_until, '') <= ${now})`,
)

/** The ready work that any of these actors may take, locks aside. */
export async function claimConditions(
  reader: Reader,
  input: ClaimNextInput,
  keys: string[],
): Promise<Clause[]> {
  const where = [...(await readyConditions(reader, input)), claimableByAny(keys, [...reader.settings.pools])]
  if (input.attempt && input.include_deferred) where.push(noRetryAhead(reader.now))
  return where
}

/** Claims the first ready issue that is unassigned, the actor's own or a pool's. */
export async function takeNextReady(
  write: Write,
  input: ClaimNextInput,
): Promise<Readonly<IssueRow> | undefined> {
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

async function findNext(write: Write, input: ClaimNextInput, actor: string): Promise<IssueRow | undefined> {
  const where = await claimConditions(write, input, [actorKey(actor)])
  const found = await firstReady(write, where, input)
  if (!found || locksOf(found).length === 0) return found
  return firstReady(write, [...where, ...withoutLocks(await heldLocks(write))], input)
}

/** One line for all the claims of a group that differ only in who asks. */
const lines: Lookup<ClaimNextInput, Map<ClaimNextInput, Line>> = {
  tables: ['issues', 'labels', 'metadata_values', 'edges'],
  async load(reader, claims) {
    const equals = new Map<string, ClaimNextInput[]>()
    for (const claim of claims) {
      const key = JSON.stringify({ ...claim, actor: '' })
      equals.set(key, [...(equals.get(key) ?? []), claim])
    }
    const found = new Map<ClaimNextInput, Line>()
    const lineUp = async (alike: ClaimNextInput[]): Promise<void> => {
      const line = await lineFor(reader, alike).catch(leaveToTheClaim)
      if (line) for (const claim of alike) found.set(claim, line)
    }
    await Promise.all([...equals.values()].map(lineUp))
    return found
  },
}

async function lineFor(reader: Reader, claims: ClaimNextInput[]): Promise<Line> {
  const input = claims[0] as ClaimNextInput
  const keys = claims.map(({ actor }) => actorKey(requireActor(actor)))
  const rows: IssueRow[] = []
  for (const selection of await inWantedOrder(reader, await claimConditions(reader, input, keys), input)) {
    if (rows.length < claims.length)
      rows.push(
        ...(await reader.all(selectIssues<IssueRow>(WHOLE_ROW, selection, claims.length - rows.length))),
      )
  }
  return { rows, isAll: rows.length < claims.length, byPriority: (input.sort ?? 'priority') === 'priority' }
}

function leaveToTheClaim(error: unknown): undefined {
  if (error instanceof StrandError && error.code === 'invalid_argument') return undefined
  throw error
}

function foreseeClaim(ahead: ReadAhead, input: ClaimNextInput): void {
  if (!input.order_by) ahead.want(lines, input)
}

async function firstReady(write: Write, where: Clause[], order: ReadyOrder): Promise<IssueRow | undefined> {
  await wakeDeferred(write)
  for (const selection of await inWantedOrder(write, where, order)) {
    const found = await write.first(selectIssues<IssueRow>(WHOLE_ROW, selection, 1))
    if (found) return found
  }
  return undefined
}

export const claimNextIssue = defineWrite(
  'issue.claimNext',
  async (write: Write, input: ClaimNextInput): Promise<Json<ClaimNextResult>> => {
    const row = await takeNextReady(write, input)
    return toJson({ claimed: row && embed(listedIssue(row)) })
  },
  { foresee: foreseeClaim, lacks: lackedForOrder },
)
