import { inspect } from 'node:util'
import { StrandError } from '@strand/common'
import type { FinishedRequest } from '../options.ts'

const FLUSH_AFTER_MS = 100

/** A JSON line per request. Lines go out in batches, since a write for each would cost as much as a read. */
export class RequestLog {
  readonly #write: (lines: string) => void
  #lines = ''
  #timer?: NodeJS.Timeout
  #stampedAt = 0
  #stamp = ''

  constructor(write: (lines: string) => void) {
    this.#write = write
  }

  record(request: FinishedRequest): void {
    const { requestId, method, path, operationId, token, status, durationMs, code, fault } = request
    const line = JSON.stringify({
      time: this.#now(),
      level: fault === undefined ? 'info' : 'error',
      request_id: requestId,
      method,
      path,
      operation: operationId,
      token,
      status,
      code,
      duration_ms: Math.round(durationMs * 100) / 100,
      error: fault === undefined ? undefined : describe(fault),
    })
    this.#lines += `${line}\n`
    this.#timer ??= setTimeout(() => this.flush(), FLUSH_AFTER_MS)
  }

  flush(): void {
    const lines = this.#lines
    this.#lines = ''
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (lines) this.#write(lines)
  }

  #now(): string {
    const now = Date.now()
    if (now !== this.#stampedAt) this.#stamp = new Date(now).toISOString()
    this.#stampedAt = now
    return this.#stamp
  }
}

/** Refusals for want of room come by the thousand under overload, and their stacks say nothing. */
function describe(fault: unknown): string {
  const isExpected =
    fault instanceof StrandError && (fault.retryAfterMs || fault.code === 'transaction_timeout')
  return isExpected ? fault.message : inspect(fault)
}
