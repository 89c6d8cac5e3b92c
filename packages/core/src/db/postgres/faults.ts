import { StrandError } from '@strand/common'
import pg from 'pg'

// SQLSTATE: lock timeout, deadlock, serialization failure.
const CONTENDED = /^(55P03|40P01|40001)$/
// Connection, session timed out, resources, shutdown, I/O.
const UNAVAILABLE = /^(08|25P03|53|57|58)/
// A prepared statement is missing, or is there already.
const SHARED_SESSION = /^(26000|42P05)$/
const UNTRANSLATABLE_CHARACTER = '22P05'
export const READ_ONLY_TRANSACTION = '25006'

const POOLER_ADVICE =
  'The connection pooler does not keep prepared statements apart. Use session pooling, or connect directly'
export const ENCODING_ADVICE = `Use a database made with: create database NAME encoding 'UTF8' locale 'C' template template0`
export const READ_ONLY = 'it is a standby, or set to be read-only. Connect to the primary'

/** In our own words, since the server's repeat parts of the URL. */
const REASONS: Readonly<Record<string, string>> = {
  [READ_ONLY_TRANSACTION]: READ_ONLY,
  '28P01': 'it refused the password for this user',
  '28000':
    'it refused this user. Check that the role exists, and that pg_hba.conf admits this host, sslmode and client certificate',
  '3D000': 'the database that the URL names does not exist',
  '53300': 'it has too many connections',
}

export function unavailable(reason: string, cause?: unknown): StrandError {
  return new StrandError('db_unavailable', `PostgreSQL is unavailable: ${reason}`, {
    sqlstate: cause instanceof pg.DatabaseError ? cause.code : undefined,
  })
}

export function isUnavailable(error: unknown): error is StrandError {
  return error instanceof StrandError && error.code === 'db_unavailable'
}

/** Whether another connection might fare better. */
export function isOfTheConnection(error: unknown): boolean {
  return isUnavailable(error) && error.message !== POOLER_ADVICE
}

/** Faults that may pass become a `StrandError`, whose message never holds the connection's details. */
export function describeFault(error: unknown): unknown {
  if (error instanceof StrandError) return error
  if (!(error instanceof pg.DatabaseError))
    return unavailable((error as NodeJS.ErrnoException).code ?? 'connection lost')
  const { code: state = '' } = error
  if (CONTENDED.test(state)) return new StrandError('busy', 'Another node holds the write lock')
  if (SHARED_SESSION.test(state)) return new StrandError('db_unavailable', POOLER_ADVICE)
  if (state === UNTRANSLATABLE_CHARACTER) {
    const problem = "This database's encoding is not UTF8, and lacks a character of the input"
    return new StrandError('invalid_argument', `${problem}. ${ENCODING_ADVICE}`)
  }
  const reason = REASONS[state] ?? (UNAVAILABLE.test(state) ? `SQLSTATE ${state}` : undefined)
  return reason ? unavailable(reason, error) : error
}

/** Only an ordinary error from the server proves that a commit did not happen. */
export function describeCommitFault(fault: unknown): unknown {
  if (!isUnavailable(fault)) return fault
  return new StrandError('commit_unknown', 'PostgreSQL was lost during the commit, which may have happened')
}
