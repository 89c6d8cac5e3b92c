import { readFileSync } from 'node:fs'
import { type Client, createClient } from '@strand/client'
import type { Store } from '@strand/core'
import { CommandError } from './failure.ts'

/** The SDK, and how to let go of what it holds. */
export interface Connection {
  readonly client: Client
  close(): Promise<void>
}

export async function connectInProcess(store: Store): Promise<Connection> {
  const { createApp } = await import('@strand/server')
  const { fetch, close } = createApp(store)
  // No answer can be lost on the way, so there is nothing to retry and no key to store.
  return { client: createClient({ url: 'http://localhost', fetch, retry: false }), close }
}

export function connectToServer(url: string): Connection {
  if (!/^https?:\/\/[^/]/i.test(url)) {
    throw new CommandError(
      'invalid_argument',
      'The server must be a URL that starts with http:// or https://',
      {
        hint: 'For example: --server http://127.0.0.1:7474',
      },
    )
  }
  return { client: createClient({ url, token: token() }), close: async () => {} }
}

/** Never a flag, which every user of the machine could read in the process list. */
function token(): string | undefined {
  const { STRAND_TOKEN, STRAND_TOKEN_FILE } = process.env
  return STRAND_TOKEN || (STRAND_TOKEN_FILE ? readFileSync(STRAND_TOKEN_FILE, 'utf8').trim() : undefined)
}
