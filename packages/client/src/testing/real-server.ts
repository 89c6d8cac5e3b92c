import { serveTestStore, type TestServerOptions } from '@strand/server/testing'
import { createClient } from '../index.ts'

/** A new workspace behind a real server, with a client whose every answer is held to the spec. */
export async function realServer(options?: TestServerOptions) {
  const server = await serveTestStore(options)
  const connect = (fetch: (request: Request) => Promise<Response>) =>
    createClient({ url: server.url, fetch, retry: { minDelayMs: 1 } })
  const client = connect(server.fetch)
  return {
    server,
    client,
    clientThrough: connect,
    add: (id: string, more = {}) =>
      client.createIssue({ actor: 'planner', id, title: id, issue_type: 'task', ...more }),

    /** A client that loses the answer, after the server has acted, to the requests that `lose` picks. */
    lossyClient: (lose: (request: Request) => boolean) =>
      connect(async (request) => {
        const response = await server.fetch(request)
        if (lose(request)) throw new TypeError('fetch failed')
        return response
      }),
  }
}
