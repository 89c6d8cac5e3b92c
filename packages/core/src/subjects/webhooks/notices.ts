// What a webhook has yet to be told.
import { hash } from 'node:crypto'
import { parseOwnJson } from '@strand/common'
import { db, statement } from '../../db/query.ts'
import { readRecords, survey, withinBytes } from '../../logs/journal/read.ts'
import { hasCode } from '../../model/errors.ts'
import type { EventRecord } from '../../model/records/journal.ts'
import { formatInstant } from '../../model/time.ts'
import type { Reader } from '../../transactions/reader.ts'
import { snapshotMatcher } from '../queries/language/match-snapshot.ts'
import type { Hook, WebhookOp } from './hooks.ts'

export type IssueChange = EventRecord & { op: WebhookOp; previous_id?: string }

export type WebhookEvent = { timestamp: string } & (
  | { type: `issue.${WebhookOp}`; data: IssueChange }
  | { type: 'webhook.gap'; data: { reason: 'pruned' | 'restored'; resumes_after: number } }
  | { type: 'webhook.test'; data: Record<string, never> }
)

export interface Notice {
  /** The same at every attempt, on every node. */
  id: string
  event: WebhookEvent
  /** The hook's position once this has been delivered. */
  through: number
}

export interface Backlog {
  notices: Notice[]
  /** The last record that was looked at. */
  through: number
  reachesHead: boolean
  /** Why nothing could be looked at, such as a status in the query that no longer exists. */
  obstacle?: string
}

const BATCH_RECORDS = 200
const BATCH_BYTES = 1024 * 1024

/** Moves do not overlap, so no more of them than this can touch a batch. */
const selectMoves = statement((args: { after: number }) =>
  db
    .selectFrom('journal_moves')
    .selectAll()
    .where('last_seq', '>', args.after)
    .orderBy('last_seq')
    .limit(BATCH_RECORDS),
)

export async function readBacklog(reader: Reader, hook: Hook): Promise<Backlog> {
  const after = hook.seq
  if (hook.restored_at) return gapIn(hook, 'restored', hook.restored_at, after)
  const { outlines, gap } = await survey(reader, after, BATCH_RECORDS)
  if (gap && outlines.length === 0) return gapIn(hook, 'pruned', reader.now, Number(gap.facts.floor) - 1)

  const through = after + withinBytes(outlines, BATCH_BYTES).length
  const isWanted = await filterOf(reader, hook).catch((error: unknown) => {
    if (hasCode(error, 'invalid_argument')) return (error as Error).message.replace(/^q /, 'its query ')
    throw error
  })
  if (typeof isWanted === 'string')
    return { notices: [], through: after, reachesHead: false, obstacle: isWanted }
  const notices: Notice[] = []
  for (const data of await readChanges(reader, after, through)) {
    if (!(await isWanted(data))) continue
    // With the time, since a restore gives the same numbers to other records.
    const id = messageId(hook, data.seq, data.ts)
    notices.push({ id, event: { type: `issue.${data.op}`, timestamp: data.ts, data }, through: data.seq })
  }
  return { notices, through, reachesHead: through === reader.state.journal_head }
}

/** The journal replays a move as a deletion, a creation, and each edge and comment anew. Here it is one change. */
async function readChanges(reader: Reader, after: number, through: number): Promise<IssueChange[]> {
  const moves = await reader.all(selectMoves({ after }))
  return (await readRecords(reader, { after, through })).flatMap(({ data }): IssueChange[] => {
    const change = parseOwnJson(data) as IssueChange
    const move = moves.find(({ first_seq, last_seq }) => first_seq <= change.seq && change.seq <= last_seq)
    if (!move) return [change]
    if (change.op !== 'create') return []
    const previous_id = move.former_id
    return [
      previous_id === change.issue_id
        ? { ...change, op: 'update' }
        : { ...change, op: 'rename', previous_id },
    ]
  })
}

async function filterOf(reader: Reader, hook: Hook): Promise<(change: IssueChange) => Promise<boolean>> {
  const ops: WebhookOp[] = JSON.parse(hook.ops)
  const matches = hook.query ? await snapshotMatcher(reader, hook.query) : undefined
  return async ({ op, issue }) => {
    if (ops.length > 0 && !ops.includes(op)) return false
    return !matches || (issue !== null && (await matches(issue)))
  }
}

function gapIn(hook: Hook, reason: 'pruned' | 'restored', at: string, through: number): Backlog {
  const data = { reason, resumes_after: through }
  const id = messageId(hook, reason, hook.restored_at, through)
  const event = { type: 'webhook.gap', timestamp: formatInstant(at), data } as const
  return { notices: [{ id, event, through }], through, reachesHead: false }
}

function messageId({ id }: Hook, ...parts: (string | number)[]): string {
  return `msg_${hash('sha256', [id, ...parts].join(' ')).slice(0, 32)}`
}
