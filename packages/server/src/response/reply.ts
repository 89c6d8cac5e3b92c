import type { Events } from '@strand/api'
import { wholeText } from '@strand/core'
import type { ActiveRequest } from '../active-request.ts'
import type { Route } from '../routes.ts'
import { connectionHeaders } from './connection.ts'
import { encodeIfLarge } from './encode.ts'
import { eventStream } from './event-stream.ts'
import { quoteRevisions, wantsRevisionStrings } from './revisions.ts'
import { type OpenStream, streamedBody } from './streamed-body.ts'

/** Takes a streamed answer as far as its first chunk, so that an early failure can still set the status. */
export function prepareReply(
  request: ActiveRequest,
  route: Route,
  answer: string | AsyncIterable<string> | Events,
): string | Promise<string | OpenStream> {
  const { revisionPaths } = route
  const trailer = trailerOf(route)
  if (typeof answer === 'function') return open(request, eventStream(request, route, answer), trailer)
  if (revisionPaths && wantsRevisionStrings(request))
    return wholeText(answer).then((text) => quoteRevisions(text, revisionPaths))
  return typeof answer === 'string' ? answer : open(request, answer, trailer)
}

function trailerOf({ mediaType }: Route): string {
  return mediaType === 'application/json' ? '\n' : ''
}

async function open(
  request: ActiveRequest,
  chunks: AsyncIterable<string>,
  trailer: string,
): Promise<OpenStream> {
  const rest = chunks[Symbol.asyncIterator]()
  const first = await rest.next()
  // Nobody is left to drain a stream that opened after its request timed out.
  if (request.finished) await rest.return?.()
  return { first, rest, trailer }
}

export function respond(request: ActiveRequest, route: Route, reply: string | OpenStream): Response {
  const closing = connectionHeaders(request)
  const headers = closing ? { ...route.successHeaders, ...closing } : route.successHeaders
  if (typeof reply !== 'string') return new Response(streamedBody(request, reply), { headers })
  const body = encodeIfLarge(reply, trailerOf(route))
  if (request.context.req.method !== 'HEAD') return new Response(body, { headers })
  return new Response(null, { headers: { ...headers, 'Content-Length': String(Buffer.byteLength(body)) } })
}
