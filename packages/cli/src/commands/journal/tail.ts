import { JournalDivergedError, stringifyJson } from '@strand/client'
import { asLines, exportEvents, watchEvents } from '@strand/core'
import type { Context } from '../../context.ts'
import { CommandError, explain } from '../../failure.ts'
import { aheadOfReader } from '../../output/ahead-of-reader.ts'
import { stopSignal } from '../../signals.ts'

export interface TailFlags {
  since: number | bigint
  limit?: number
  follow?: boolean
}

type Lines = AsyncIterable<string>

const PAGE_RECORDS = 1000

export async function tail(flags: TailFlags, context: Context): Promise<void> {
  const { out } = context
  const signal = flags.follow ? AbortSignal.any([stopSignal(), out.closed]) : out.closed
  const open = context.server === undefined ? openLocal : openRemote
  const lines = await open(flags, context, signal).catch((error: unknown) => {
    throw out.json ? error : withWayForward(explain(error))
  })
  await out.stream(endingInFailure(flags.follow ? lines : aheadOfReader(lines), context))
}

async function openLocal(
  { since, limit, follow }: TailFlags,
  context: Context,
  signal: AbortSignal,
): Promise<Lines> {
  const store = await context.store()
  const { enabled, head } = await store.read(
    async ({ journalSettings, state }) => ({ enabled: journalSettings.enabled, head: state.journal_head }),
    { asFound: true },
  )
  if (!enabled) context.out.warn('The events journal is off here, so writes may be missing from it.')
  warnIfPastHead(since, head, context)
  if (!follow) return store.run(exportEvents, { since, limit: limit || undefined })
  const batches = await watchEvents(store, { since, evenIfOff: true })
  return (async function* (): Lines {
    for await (const records of batches(signal)) yield asLines(records)
  })()
}

async function openRemote(
  { since, limit, follow }: TailFlags,
  context: Context,
  signal: AbortSignal,
): Promise<Lines> {
  const client = await context.client()
  // Asked first, so that a refusal comes before any line, and so that busy writers cannot put the end off.
  const { head } = await client.listEvents({ since, limit: 1 })
  warnIfPastHead(since, head, context)
  const start = Number(since)
  const end = Math.min(limit ? start + limit : head, head)

  async function* pages(): Lines {
    for (let after = start; after < end; ) {
      const { records } = await client.listEvents({
        since: after,
        limit: Math.min(end - after, PAGE_RECORDS),
      })
      if (records.length === 0) throw new JournalDivergedError(after, 'its head has moved back')
      after += records.length
      yield records.map(asLine).join('')
    }
  }
  async function* live(): Lines {
    for await (const record of client.follow({ since: Math.min(start, head), signal })) {
      if (record.seq > start) yield asLine(record)
    }
  }
  return follow ? live() : pages()
}

function asLine(value: object): string {
  return `${stringifyJson(value)}\n`
}

/** It would otherwise pass for having caught up. */
function warnIfPastHead(since: number | bigint, head: number, { out }: Context): void {
  if (since <= head) return
  out.warn(
    `The journal ends at ${head}, before --since ${since}. If it was restored or replaced, reload your copy.`,
  )
}

/** Whoever is reading by now reads lines, so a failure is one more of them. */
async function* endingInFailure(lines: Lines, context: Context): Lines {
  try {
    yield* lines
  } catch (error) {
    const failure =
      error instanceof JournalDivergedError ? new CommandError('cursor_diverged', error.message) : error
    const { code, message, details } = explain(failure)
    const { floor, head, since } = (details.facts ?? {}) as Record<string, unknown>
    context.exitCode = 1
    context.out.complain(message)
    yield asLine({ code, error: message, floor, head, since })
  }
}

function withWayForward(failure: CommandError): CommandError {
  if (failure.code !== 'events_journal_truncated') return failure
  const { floor, head } = failure.details.facts as { floor: number; head: number }
  const hint = `Accept the gap with --since ${floor - 1}, or reload your copy and go on with --since ${head}.`
  return new CommandError(failure.code, failure.message, { ...failure.details, hint })
}
