import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { type Client, type ClientOptions, createClient } from '../index.ts'

export interface Exchange {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  body: string
  response: ServerResponse
  /** A string is sent as it is. */
  json(body: unknown): void
  problem(status: number, code: string, more?: object, headers?: Record<string, string>): void
  /** Opens an event stream, and returns a function that sends an event on it. */
  events(): (data: unknown, name?: string) => void
  /** Closes the connection with no answer. */
  drop(): void
}

export interface MockServer {
  url: string
  client: Client
  /** Every request so far. */
  seen: Exchange[]
}

/** A loopback server that behaves as another implementation, or a broken network, might. */
export async function mockServer(
  answer: (exchange: Exchange) => unknown,
  options: Partial<ClientOptions> = {},
): Promise<MockServer> {
  const seen: Exchange[] = []
  const server = createServer(async (request, response) => {
    const exchange: Exchange = {
      method: request.method ?? '',
      url: new URL(request.url ?? '', url),
      headers: request.headers,
      body: await text(request),
      response,
      json: (body) => response.end(typeof body === 'string' ? body : JSON.stringify(body)),
      problem(status, code, more, headers) {
        response
          .writeHead(status, headers)
          .end(JSON.stringify({ status, code, title: code, request_id: 'r', ...more }))
      },
      events() {
        response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 3000\n\n')
        return (data, name) =>
          response.write(`${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`)
      },
      drop: () => request.socket.destroy(),
    }
    seen.push(exchange)
    await answer(exchange)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { url, seen, client: createClient({ url, retry: { minDelayMs: 1 }, ...options }) }
}

/** Answers each request with the next step, and any further ones with the last. */
export function inTurn(...steps: ((exchange: Exchange) => unknown)[]): (exchange: Exchange) => unknown {
  let turn = 0
  return (exchange) => steps[Math.min(turn++, steps.length - 1)]?.(exchange)
}

/** Chooses by the last segment of the path. */
export function byRoute(
  routes: Record<string, (exchange: Exchange) => unknown>,
): (exchange: Exchange) => unknown {
  return (exchange) => {
    const route = routes[exchange.url.pathname.split('/').at(-1) ?? '']
    return route ? route(exchange) : exchange.problem(404, 'not_found')
  }
}

export async function collect<T>(items: AsyncIterable<T>, count = Number.POSITIVE_INFINITY): Promise<T[]> {
  const all: T[] = []
  for await (const item of items) {
    if (all.push(item) >= count) break
  }
  return all
}
