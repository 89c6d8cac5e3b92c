import { type Expression, sql } from 'kysely'
import { oneOf } from '../../db/query.ts'
import type { AttemptTerms } from '../../model/issue/run.ts'
import type { Settings } from '../../model/settings/settings.ts'
import type { Reader } from '../../transactions/reader.ts'
import { type Clause, clause } from '../queries/filter/clause.ts'
import { amongValues } from '../queries/filter/labels.ts'
import { type ReadyFilter, type ReadyOrder, readyConditions } from '../ready/predicate.ts'

export interface ClaimNextInput extends ReadyFilter, ReadyOrder {
  actor: string
  auto_reclaim?: boolean
  attempt?: AttemptTerms
}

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

/** The key of the only actor that may claim an issue with this assignee. Nothing, if anyone may. */
export function keptFor({ pools }: Settings, assignee: string): string | undefined {
  return assignee === '' || pools.has(assignee) ? undefined : actorKey(assignee)
}

const noRetryAhead = clause(
  (now: string) => sql`(run_state <> 'retry' or coalesce(defer_until, '') <= ${now})`,
)

/** The ready work that the claim asks for, whoever makes it. See `readyConditions` for `among`. */
export async function wantedConditions(
  reader: Reader,
  input: ClaimNextInput,
  among?: readonly string[],
): Promise<Clause[]> {
  const where = await readyConditions(reader, input, among)
  if (input.attempt && input.include_deferred) where.push(noRetryAhead(reader.now))
  return where
}

/** The part of that which any of these actors may take, locks aside. */
export async function claimConditions(
  reader: Reader,
  input: ClaimNextInput,
  keys: string[],
  among?: readonly string[],
): Promise<Clause[]> {
  return [...(await wantedConditions(reader, input, among)), claimableByAny(keys, [...reader.settings.pools])]
}
