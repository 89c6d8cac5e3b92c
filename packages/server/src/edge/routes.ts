import {
  type Operation,
  type OperationId,
  operationTable,
  type RequestRules,
  requestRules,
} from '@strand/contract'
import type { Handler, Handlers } from '../handlers/handler.ts'
import type { Head } from './exchange.ts'

/** Everything about an operation that does not depend on the request. */
export interface Route extends Operation, RequestRules {
  readonly id: OperationId
  readonly handler: Handler<OperationId>
  readonly success: Head
  readonly checksProject: boolean
  readonly takesSlot: boolean
}

export interface Match {
  readonly route: Route
  /** The path parameter, still percent-encoded. */
  readonly segment: string
}

/** A client must be able to reach these before it knows which project is served. */
const HANDSHAKES: OperationId[] = ['health', 'getContext']

function buildRoute(id: OperationId, handler: unknown): Route {
  const operation: Operation = operationTable[id]
  const isEventStream = operation.mediaType === 'text/event-stream'
  const headers = {
    'Content-Type': `${operation.mediaType}; charset=utf-8`,
    'Cache-Control': 'no-store',
    ...(isEventStream && { 'X-Accel-Buffering': 'no' }),
  }
  return {
    ...operation,
    ...requestRules[id],
    id,
    handler: handler as Handler<OperationId>,
    success: { status: 200, headers },
    checksProject: !HANDSHAKES.includes(id),
    // Metrics matter most when the server is saturated.
    takesSlot: !HANDSHAKES.includes(id) && !isEventStream && id !== 'getMetrics',
  }
}

/** Hono would read `{id}:claim` as one parameter, so routes are matched here. */
export class Router {
  readonly #fixed = new Map<string, Match>()
  readonly #templates: { route: Route; before: string; after: string }[] = []

  constructor(handlers: Handlers) {
    for (const [id, handler] of Object.entries(handlers)) {
      const route = buildRoute(id as OperationId, handler)
      const [before = '', after] = route.path.split(/\{\w+\}/)
      if (after === undefined) this.#fixed.set(`${route.method} ${route.path}`, { route, segment: '' })
      else this.#templates.push({ route, before, after })
    }
  }

  match(requestMethod: string, requestPath: string): Match | undefined {
    const method = requestMethod === 'HEAD' ? 'GET' : requestMethod
    // Some clients escape the colon of a verb.
    const path = requestPath.includes('%') ? requestPath.replace(/%3a/gi, ':') : requestPath
    const fixed = this.#fixed.get(`${method} ${path}`)
    if (fixed) return fixed

    for (const { route, before, after } of this.#templates) {
      if (route.method !== method || !path.startsWith(before) || !path.endsWith(after)) continue
      const segment = path.slice(before.length, path.length - after.length)
      if (segment && !segment.includes('/')) return { route, segment }
    }
    return undefined
  }
}
