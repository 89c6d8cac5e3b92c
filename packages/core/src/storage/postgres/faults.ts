import pg from 'pg'
import { StrandError } from '../../errors.ts'

// SQLSTATE: lock timeout, deadlock, serialization failure.
const CONTENDED = /^(55P03|40P01|40001)$/
// Connection, read-only standby, session timed out, authorization, no such database, resources, shutdown, I/O.
const UNAVAILABLE = /^(08|25006|25P03|28|3D000|53|57|58)/
// A prepared statement is missing, or is there already.
const SHARED_SESSION = /^(26000|42P05)$/
const POOLER_ADVICE =
  'The connection pooler does not keep prepared statements apart. Use session pooling, or connect directly'

/** Faults that may pass become a `StrandError`, whose message never holds the connection's details. */
export function describeFault(error: unknown): unknown {
  if (error instanceof StrandError) return error
  const state = error instanceof pg.DatabaseError ? (error.code ?? '') : undefined
  if (state && CONTENDED.test(state)) return new StrandError('busy', 'Another node holds the write lock')
  if (state && SHARED_SESSION.test(state)) return new StrandError('db_unavailable', POOLER_ADVICE)
  if (state && !UNAVAILABLE.test(state)) return error
  const reason = state ?? (error as NodeJS.ErrnoException).code ?? 'connection lost'
  return new StrandError('db_unavailable', `PostgreSQL is unavailable (${reason})`)
}

/** Only an ordinary error from the server proves that a commit did not happen. */
export function describeCommitFault(error: unknown): unknown {
  const fault = describeFault(error)
  if (!(fault instanceof StrandError) || fault.code !== 'db_unavailable') return fault
  return new StrandError('commit_unknown', 'PostgreSQL was lost during the commit, which may have happened')
}
