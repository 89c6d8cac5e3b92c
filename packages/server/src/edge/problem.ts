import { type ProblemCode, statusByCode } from '@strand/contract'
import { type ErrorCode, type ErrorFacts, StrandError, stringifyJson } from '@strand/core'
import type { Head } from './exchange.ts'
import { spellGuard } from './revisions.ts'

/** A refusal in the wire's terms. The edge throws these; core throws `StrandError`. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly facts: ErrorFacts = {},
    readonly retryAfterSeconds?: number,
  ) {
    super(message)
  }

  get status(): Status {
    return statusByCode[this.code]
  }
}

type Status = (typeof statusByCode)[ProblemCode]

export function invalidValue(param: string, problem: string): Refusal {
  return new Refusal('invalid_argument', `${param} ${problem}`, { param })
}

/** Names the smallest, so that the answer does not depend on the order of the request. */
export function unknownName(kind: 'parameter' | 'member', names: string[]): Refusal {
  const [param] = names.sort()
  const facts = { param, reason: 'unknown_parameter' }
  return new Refusal('invalid_argument', `${JSON.stringify(param)} is not a known ${kind}`, facts)
}

const TITLES: Record<Status, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  404: 'Not Found',
  409: 'Conflict',
  410: 'Gone',
  422: 'Unprocessable Entity',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
}

/** A fault's own message may hold a connection string, so the client gets one of these. */
const FIXED_DETAILS: Partial<Record<ProblemCode, string>> = {
  internal: 'The server failed. Its log has the cause, under this request id',
  commit_unknown: 'The write may or may not have been stored. Retry it with the same Idempotency-Key',
  busy: 'The server is busy and nothing was written. Try again',
  db_unavailable: 'The database is unavailable and nothing was written. Try again',
}

const WIRE_CODES: Record<Exclude<ErrorCode, ProblemCode>, ProblemCode> = {
  read_only: 'invalid_argument',
  transaction_timeout: 'busy',
  no_workspace: 'internal',
  unsupported_format: 'internal',
  transaction_misuse: 'internal',
}

const STORAGE_RETRY_SECONDS = 5

export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  if (!(error instanceof StrandError)) return new Refusal('internal', String(error))
  const code = WIRE_CODES[error.code as keyof typeof WIRE_CODES] ?? error.code
  return new Refusal(code, error.message, error.facts)
}

export function problemHead({ status, retryAfterSeconds = STORAGE_RETRY_SECONDS }: Refusal): Head {
  const headers: Record<string, string> = {
    'Content-Type': 'application/problem+json; charset=utf-8',
    'Cache-Control': 'no-store',
  }
  if (status === 401) headers['WWW-Authenticate'] = 'Bearer'
  if (status === 503) headers['Retry-After'] = String(retryAfterSeconds)
  return { status, headers }
}

export function problemJson(refusal: Refusal, requestId: string, revisionStrings: boolean): string {
  const { status, code } = refusal
  const fixedDetail = FIXED_DETAILS[code]
  const facts = fixedDetail ? {} : refusal.facts
  return stringifyJson({
    status,
    title: TITLES[status],
    code,
    detail: fixedDetail ?? refusal.message,
    ...facts,
    reason: facts.reason ?? (status === 400 ? 'invalid_value' : undefined),
    expected_version: spellGuard(facts.expected_version, revisionStrings),
    request_id: requestId,
  })
}
