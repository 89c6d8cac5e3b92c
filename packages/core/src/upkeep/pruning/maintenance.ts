import { setTimeout as delay } from 'node:timers/promises'
import { invalid } from '@strand/common'
import type { WorkspaceState } from '../../db/schema.ts'
import { millisecondsOf } from '../../model/time.ts'
import { hasOverdueEvents, trimAuditEvents } from '../../subjects/audit/retention.ts'
import { hasExpiredIssues, trimDeletedIssues } from '../../subjects/issues/removal/keep.ts'
import { inBackground, type MaintenanceOptions } from '../../transactions/background.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Store } from '../../transactions/store.ts'
import type { Write } from '../../transactions/write.ts'
import { type Trim, trimFeed, trimFeedAfterLastRecord, trimIdempotency, trimJournal } from './journal.ts'

const PASS_INTERVAL_MS = 3_600_000
/** A pass comes sooner once the journal and the feed have grown by this many rows between them. */
const BURST_ROWS = 5000
const PASS_BATCHES = 30
const PASS_MS = 30_000
/** Lets a writer in another process take the lock. */
const BATCH_PAUSE_MS = 5
const CHECK_INTERVAL_MS = 1000
const RETRY_AFTER_FAULT_MS = 60_000

/** Removes the journal records below `before` that nothing keeps, and gives their space back. */
export async function pruneJournal(
  store: Store,
  { before }: { before: number | bigint },
): Promise<{ pruned: number }> {
  if (before < 1 || !Number.isInteger(Number(before)))
    throw invalid('before', 'must be a whole number from 1')
  // Fixed at the start, or busy writers could keep it going for ever.
  const head = await store.read(async ({ state }) => state.journal_head, { asFound: true })
  const { removed } = await repeat(store, (write) => trimJournal(write, Math.min(Number(before), head + 1)))
  await repeat(store, trimFeed)
  await store.reclaimSpace()
  return { pruned: removed }
}

/** Runs one bounded pass if one is due. It never rejects, so it cannot fail the command before it. */
export async function pruneAfterCommand(store: Store, { onError }: MaintenanceOptions = {}): Promise<void> {
  await passIfDue(store).catch((error: unknown) => onError?.(error))
}

/** Runs passes as they come due. Returns how to stop, which waits for the batch in progress. */
export function startMaintenance(store: Store, { onError }: MaintenanceOptions = {}): () => Promise<void> {
  return inBackground({
    run: async (signal) => ((await passIfDue(store, signal)) ? CHECK_INTERVAL_MS : 0),
    retryAfterFaultMs: RETRY_AFTER_FAULT_MS,
    onError,
  })
}

const AUTOMATIC_TRIMS: readonly Trim[] = [
  trimJournalToFloors,
  trimFeed,
  trimFeedAfterLastRecord,
  trimIdempotency,
  trimAuditEvents,
  trimDeletedIssues,
]

/** Says false if it left a backlog. The next pass is then due at once. */
async function passIfDue(store: Store, signal?: AbortSignal): Promise<boolean> {
  if (store.engine.readOnly) return true
  // Not `asFound`: this read also rebuilds after a write from outside, which a read-only reader cannot do.
  const finished = !(await store.read(isDue)) || (await pass(store, signal))
  // Even with no pass: a deletion that keeps nothing frees space at once.
  if (!signal?.aborted && (await store.engine.hasSpaceToReclaim())) await store.reclaimSpace()
  return finished
}

async function pass(store: Store, signal?: AbortSignal): Promise<boolean> {
  // Taken first: rows that arrive during the pass may come too late for it, and count towards the next.
  const head = await store.read(async ({ state }) => rowsEverLogged(state), { asFound: true })
  const deadline = performance.now() + PASS_MS
  const mayGoOn = (batches: number): boolean =>
    batches < PASS_BATCHES && performance.now() < deadline && !signal?.aborted

  const outcomes = []
  for (const trim of AUTOMATIC_TRIMS) outcomes.push(await repeat(store, trim, mayGoOn))
  const finished = outcomes.every((outcome) => outcome.finished)
  if (finished) await store.write({ command: 'prune', apply: (write) => notePass(write, head) })
  return finished
}

async function isDue(reader: Reader): Promise<boolean> {
  const { state, now } = reader
  if (!state.pruned_at || rowsEverLogged(state) - state.head_when_pruned >= BURST_ROWS) return true
  // Either way, so that a clock that was once far ahead does not put pruning off.
  if (Math.abs(millisecondsOf(now) - millisecondsOf(state.pruned_at)) >= PASS_INTERVAL_MS) return true
  return (await hasOverdueEvents(reader)) || hasExpiredIssues(reader)
}

async function notePass({ state, now }: Write, head: number): Promise<void> {
  state.pruned_at = now
  state.head_when_pruned = head
}

function rowsEverLogged(state: WorkspaceState): number {
  return state.journal_head + state.change_head
}

async function trimJournalToFloors(write: Write): Promise<number> {
  const { autoPrune, retainDays, retainRows } = write.journalSettings
  return autoPrune && (retainDays > 0 || retainRows > 0) ? trimJournal(write, Number.POSITIVE_INFINITY) : 0
}

async function repeat(
  store: Store,
  trim: Trim,
  mayGoOn: (batches: number) => boolean = () => true,
): Promise<{ removed: number; finished: boolean }> {
  let removed = 0
  for (let batches = 0; mayGoOn(batches); batches++) {
    const count = await store.write({ command: 'prune', apply: trim })
    if (count === 0) return { removed, finished: true }
    removed += count
    await delay(BATCH_PAUSE_MS)
  }
  return { removed, finished: false }
}
