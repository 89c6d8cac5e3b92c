import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { ConnectionError } from '../errors.ts'
import { after, onAbort } from '../timing.ts'

/** Servers send a heartbeat at least every 20 seconds, so a stream that is silent for this long is dead. */
const silenceMs = 60_000

export async function* serverSentEvents(
  response: Response,
  signal?: AbortSignal,
): AsyncGenerator<EventSourceMessage> {
  const events: EventSourceMessage[] = []
  const parser = createParser({ onEvent: (event) => events.push(event) })
  for await (const text of textChunks(response, signal)) {
    parser.feed(text)
    for (const event of events.splice(0)) {
      signal?.throwIfAborted()
      yield event
    }
  }
}

/** Whole lines only: what follows the last newline was cut off. */
export async function* lines(response: Response, signal?: AbortSignal): AsyncGenerator<string> {
  let rest = ''
  for await (const text of textChunks(response, signal)) {
    const parts = text.split('\n')
    parts[0] = rest + parts[0]
    rest = parts.pop() ?? ''
    yield* parts
  }
}

const SLOW_READER_MS = 20_000

async function* textChunks(response: Response, signal?: AbortSignal): AsyncGenerator<string> {
  const reader = response.body?.getReader()
  if (!reader) return
  const decoder = new TextDecoder()
  let pausedMs = 0
  // A server cannot say why to a client that does not read.
  const whyCutOff = (): string =>
    pausedMs < SLOW_READER_MS
      ? 'The connection broke, or was too slow for the server.'
      : `It was left unread for ${Math.round(pausedMs / 1000)} seconds in all, and a server ends one that is read too slowly.`
  // Cancelling ends a pending read under any `fetch`, whether or not that one watches the signal.
  const hangUp = (): void => void reader.cancel().catch(() => {})
  const unlink = onAbort(signal, hangUp)
  try {
    for (;;) {
      const cancel = after(silenceMs, hangUp)
      const { done, value } = await reader.read().finally(cancel)
      if (done) break
      const since = Date.now()
      yield decoder.decode(value, { stream: true })
      pausedMs += Date.now() - since
    }
  } catch (cause) {
    if (!signal?.aborted) throw new ConnectionError(`The stream was cut off. ${whyCutOff()}`, { cause })
  } finally {
    unlink()
    hangUp()
  }
  signal?.throwIfAborted()
}
