import type { Call } from './call.ts'
import { waitAtMost } from './wait-at-most.ts'

export interface ServerEvent {
  readonly id?: string | number
  readonly event?: string
  /** One line, as compact JSON is. */
  readonly data: string
  /** Changes how long the client waits before it reconnects. */
  readonly retryMs?: number
}

/** Yields events in batches, a write for each. It must end or throw soon after the signal aborts. */
export type EventSource = (signal: AbortSignal) => AsyncIterable<readonly ServerEvent[]>

const RECONNECT_MS = 3000

/**
 * The answer of a watch operation. Make every other refusal first: the source starts after the status is sent.
 * The source is asked for more only when the client has taken what it gave.
 */
export function eventStream(call: Call, source: EventSource): AsyncIterable<string> {
  call.holdStream()
  return frames(source, call.signal, call.edge.timeouts.heartbeatMs)
}

async function* frames(
  source: EventSource,
  signal: AbortSignal,
  heartbeatMs: number,
): AsyncGenerator<string> {
  yield `retry: ${RECONNECT_MS}\n\n`
  const batches = source(signal)[Symbol.asyncIterator]()
  let pending: Promise<IteratorResult<readonly ServerEvent[]>> | undefined
  let sentAt = performance.now()
  try {
    while (!signal.aborted) {
      pending ??= batches.next()
      const step = await waitAtMost(Math.max(1, sentAt + heartbeatMs - performance.now()), pending)
      if (step?.done) return
      if (step) pending = undefined
      if (step?.value.length === 0) continue
      yield step ? step.value.map(formatEvent).join('') : ': heartbeat\n\n'
      sentAt = performance.now()
    }
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    await batches.return?.()
  }
}

function formatEvent({ id, event, data, retryMs }: ServerEvent): string {
  let frame = retryMs === undefined ? '' : `retry: ${retryMs}\n\n`
  if (event !== undefined) frame += `event: ${event}\n`
  if (id !== undefined) frame += `id: ${id}\n`
  return `${frame}data: ${data}\n\n`
}
