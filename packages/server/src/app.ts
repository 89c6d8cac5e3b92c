import type { Store } from '@strand/core'
import { Edge } from './edge/edge.ts'
import type { AppOptions } from './edge/options.ts'
import { FetchExchange } from './fetch-exchange.ts'
import type { Handlers } from './handlers/handler.ts'
import { handlers } from './handlers/index.ts'
import { type TextAnswer, TextExchange, type TextRequest } from './text-exchange.ts'

export interface App {
  /** The request's URL must be on a loopback host, such as `http://localhost`. */
  fetch(request: Request): Promise<Response>
  /** The same for an answer that ends by itself, without the cost of loading `Request`. */
  call(request: TextRequest): Promise<TextAnswer>
  /** Ends open streams and waits for requests in progress. The store stays open. */
  close(): Promise<void>
}

/** The API without a socket, for a caller in the same process. */
export function createApp(store: Store, options: AppOptions = {}, served: Handlers = handlers): App {
  const edge = new Edge(store, served, options)
  return {
    fetch: (request) =>
      new Promise((resolve, reject) => {
        const { signal } = request
        signal.throwIfAborted()
        const exchange = new FetchExchange(request, resolve)
        const abort = (): void => {
          reject(signal.reason)
          exchange.abort()
        }
        signal.addEventListener('abort', abort)
        edge.handle(exchange).then(() => signal.removeEventListener('abort', abort), reject)
      }),
    async call(request) {
      const exchange = new TextExchange(request)
      await edge.handle(exchange)
      return exchange.answer()
    },
    close: () => edge.close(),
  }
}
