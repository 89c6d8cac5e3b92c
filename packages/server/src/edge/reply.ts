import type { Call } from './call.ts'
import type { Exchange, Head } from './exchange.ts'
import { quoteRevisions } from './revisions.ts'
import type { Route } from './routes.ts'

export interface OpenStream {
  readonly first: IteratorResult<string>
  readonly rest: AsyncIterator<string>
  readonly trailer: string
}

/** Runs the handler as far as its first chunk, so that an early failure can still set the status. */
export async function prepareReply(call: Call, route: Route, input: object): Promise<string | OpenStream> {
  const answer: string | AsyncIterable<string> = await route.handler(input as never, call)
  const trailer = route.mediaType === 'application/json' ? '\n' : ''
  if (call.revisionStrings && route.revisionPaths) {
    return quoteRevisions(await collect(answer), route.revisionPaths) + trailer
  }
  if (typeof answer === 'string') return answer + trailer

  const rest = answer[Symbol.asyncIterator]()
  const first = await rest.next()
  // Nobody is left to drain a stream that opened after its request timed out.
  if (call.finished) await rest.return?.()
  return { first, rest, trailer }
}

async function collect(answer: string | AsyncIterable<string>): Promise<string> {
  if (typeof answer === 'string') return answer
  let text = ''
  for await (const chunk of answer) text += chunk
  return text
}

/** Pulls a chunk only when the client has taken the last. Resolves to the fault that broke it off, if any. */
export async function sendStream(
  call: Call,
  exchange: Exchange,
  head: Head,
  { first, rest, trailer }: OpenStream,
): Promise<unknown> {
  try {
    exchange.open(head)
    let step = first
    while (!step.done && exchange.method !== 'HEAD') {
      await exchange.write(step.value)
      if (exchange.hungUp) break
      step = await rest.next()
    }
    // A source that is waiting for news cannot return until its signal aborts.
    call.interrupt()
    await rest.return?.()
    if (trailer) await exchange.write(trailer)
    await exchange.end()
    return undefined
  } catch (fault) {
    exchange.cutOff(fault)
    return fault
  }
}
