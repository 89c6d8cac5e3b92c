import {
  getSnapshot,
  listChanges,
  listEvents,
  StrandError,
  type Tail,
  watchChanges,
  watchEvents,
} from '@strand/core'
import { type EventSource, eventStream, type ServerEvent } from '../edge/event-stream.ts'
import { type Handlers, running } from './handler.ts'

/** A client that ignores `truncated` is refused on every reconnect, so it should come back slowly. */
const RETRY_AFTER_TRUNCATION_MS = 60_000

export const journalHandlers = {
  listEvents: running(listEvents),
  listChanges: running(listChanges),
  getSnapshot: running(getSnapshot),

  async watchEvents({ since }, call) {
    const tail = await watchEvents(call.store, { since: call.headers['Last-Event-ID'] ?? since })
    // bd's clients drop on an event name that they do not know, so any other refusal just ends the stream.
    const farewell = (refusal: StrandError): ServerEvent[] =>
      refusal.code === 'events_journal_truncated'
        ? [{ event: 'truncated', data: call.problem(refusal), retryMs: RETRY_AFTER_TRUNCATION_MS }]
        : []
    return eventStream(call, untilRefused(tail, farewell))
  },

  async watchChanges(query, call) {
    const cursor = call.headers['Last-Event-ID'] ?? query.cursor
    const tail = await watchChanges(call.store, { ...query, cursor })
    return eventStream(
      call,
      untilRefused(tail, (refusal) => [{ event: 'refresh', data: call.problem(refusal) }]),
    )
  },
} satisfies Handlers

/** Once the status has been sent, a refusal can only travel as the stream's last events. */
export function untilRefused(tail: Tail, farewell: (refusal: StrandError) => ServerEvent[]): EventSource {
  return async function* (signal) {
    try {
      yield* tail(signal)
    } catch (error) {
      if (!(error instanceof StrandError)) throw error
      yield farewell(error)
    }
  }
}
