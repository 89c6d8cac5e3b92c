import type { ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Edge } from '../edge/edge.ts'
import { problemHead, problemJson, Refusal } from '../edge/problem.ts'

export const MAX_HEADER_BYTES = 64 * 1024

const CAUSES: Readonly<Record<string, string>> = {
  HPE_INVALID_URL: 'The URL must be percent-encoded: it may hold only ASCII, and no spaces',
  HPE_HEADER_OVERFLOW: `The request line and headers may be at most ${MAX_HEADER_BYTES} bytes`,
}

/** Node names the response in progress only under this name. */
type Connection = Duplex & { _httpMessage?: ServerResponse }

/** Answers what Node's parser gave up on, and closes the connection. Node's own answer names no cause. */
export function answerClientError(edge: Edge, error: NodeJS.ErrnoException, connection: Connection): void {
  const { code = '' } = error
  const inProgress = connection._httpMessage
  if (connection.writable && !inProgress?.headersSent) {
    if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
      connection.write('HTTP/1.1 408 Request Timeout\r\nConnection: close\r\n\r\n')
    } else if (code.startsWith('HPE_') && !inProgress) {
      // With a request in progress, the client would take this for its answer, though it may yet commit.
      connection.write(badRequest(edge, CAUSES[code] ?? `The request is not valid HTTP (${error.message})`))
    }
  }
  connection.destroy()
}

function badRequest(edge: Edge, cause: string): string {
  const refusal = new Refusal('invalid_argument', cause)
  const { status, code } = refusal
  const requestId = edge.nextRequestId()
  edge.options.onRequest?.({ requestId, method: '', path: '', status, code, durationMs: 0 })

  const body = `${problemJson(refusal, requestId, false)}\n`
  const headers = {
    ...problemHead(refusal).headers,
    'Content-Length': Buffer.byteLength(body),
    Connection: 'close',
  }
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
  return `HTTP/1.1 400 Bad Request\r\n${lines.join('')}\r\n${body}`
}
