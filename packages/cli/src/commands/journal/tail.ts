import { asLines, exportEvents, stringifyJson, watchEvents } from '@strand/core'
import type { Context } from '../../context.ts'
import { CommandError, explain } from '../../failure.ts'
import { stopSignal } from '../../signals.ts'

export interface TailFlags {
  since: number | bigint
  limit?: number
  follow?: boolean
}

type Lines = AsyncIterable<string>

export async function tail(flags: TailFlags, context: Context): Promise<void> {
  const { out } = context
  const signal = flags.follow ? AbortSignal.any([stopSignal(), out.closed]) : out.closed
  const lines = await openLocal(flags, context, signal).catch((error: unknown) => {
    throw out.json ? error : withWayForward(explain(error))
  })
  await out.stream(endingInFailure(lines, context))
}

async function openLocal(
  { since, limit, follow }: TailFlags,
  context: Context,
  signal: AbortSignal,
): Promise<Lines> {
  const store = await context.store()
  if (!(await store.read(async (reader) => reader.journalSettings.enabled, { asFound: true }))) {
    context.out.warn('The events journal is off here, so writes may be missing from it.')
  }
  if (!follow) return store.run(exportEvents, { since, limit: limit || undefined })
  const batches = await watchEvents(store, { since, evenIfOff: true })
  return (async function* (): Lines {
    for await (const records of batches(signal)) yield asLines(records)
  })()
}

/** Whoever is reading by now reads lines, so a failure is one more of them. */
async function* endingInFailure(lines: Lines, context: Context): Lines {
  try {
    yield* lines
  } catch (error) {
    const { code, message, details } = explain(error)
    const { floor, head, since } = (details.facts ?? {}) as Record<string, unknown>
    context.exitCode = 1
    context.out.complain(message)
    yield `${stringifyJson({ code, error: message, floor, head, since })}\n`
  }
}

function withWayForward(failure: CommandError): CommandError {
  if (failure.code !== 'events_journal_truncated') return failure
  const { floor, head } = failure.details.facts as { floor: number; head: number }
  const hint = `Accept the gap with --since ${floor - 1}, or reload your copy and go on with --since ${head}.`
  return new CommandError(failure.code, failure.message, { ...failure.details, hint })
}
