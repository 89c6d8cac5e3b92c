import type { Store } from '@strand/core'
import { handlers } from './handlers/index.ts'
import type { ServeOptions, Server } from './node/listen.ts'

export { type App, createApp } from './app.ts'
export { type AppOptions, defaultLimits, type FinishedRequest } from './edge/options.ts'
export type { ServeOptions, Server }

/** Serves the store over HTTP. */
export async function serve(store: Store, options: ServeOptions = {}): Promise<Server> {
  // Loaded late, so that a command that calls the app in process does not pay for the network code.
  const { listen } = await import('./node/listen.ts')
  return listen(store, options, handlers)
}
