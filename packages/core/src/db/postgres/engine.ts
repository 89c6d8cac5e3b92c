import { StrandError } from '@strand/common'
import pg from 'pg'
import {
  DEFAULT_LOCK_TIMEOUT_MS,
  type Engine,
  type Lane,
  type Transaction,
  type WriteKind,
} from '../engine.ts'
import { Connector, IS_READ_ONLY } from './connector.ts'
import { COMMIT_CHANNEL, postgresDialect } from './dialect.ts'
import { ENCODING_ADVICE } from './faults.ts'
import { listenForCommits } from './listener.ts'
import { MAX_STREAMED_READS, Pools } from './pools.ts'
import { SilenceWatch } from './silence.ts'
import { PostgresTransaction } from './transaction.ts'
import { parseUrl } from './url.ts'

export interface PostgresOptions {
  url: string
  /** The schema that holds the workspace. Default: `strand`. */
  schema?: string
  readOnly?: boolean
  lockTimeoutMs?: number
  /** Read from a server that takes no writes, and so may be behind. Default: `readOnly`. */
  acceptsStandby?: boolean
  /** A connection that is silent for this long is cut off, at either end, which frees the lock. */
  silenceTimeoutMs?: number
}

/** Below the lock timeout, so that writes queued behind a frozen node go through. */
const DEFAULT_SILENCE_TIMEOUT_MS = 8000

// Every other value is weaker than `on`, and lets a crash or a failover lose a commit that was answered.
const COMMIT_DURABLY = `set_config('synchronous_commit',
  case current_setting('synchronous_commit') when 'remote_apply' then 'remote_apply' else 'on' end, true)`

const SELECT_SESSION = `select pg_backend_pid() as pid, ${IS_READ_ONLY} as read_only`

// Writes and quick reads follow indexes by design. Statistics lag behind a growing table,
// and a plan that hashed or scanned one would do so at every level of a graph walk.
const FOLLOW_INDEXES = [
  ...['seqscan', 'hashjoin', 'mergejoin', 'bitmapscan'].map((method) => `enable_${method} = off`),
  // Counts the entries visited, not pages, or reading a whole index would look cheaper than a few lookups.
  'random_page_cost = 0.01',
  'cpu_index_tuple_cost = 1',
  'max_parallel_workers_per_gather = 0',
  'jit = off',
]
  .map((setting) => `set local ${setting}`)
  .join('; ')

export function openPostgres(options: PostgresOptions): Engine {
  const { schema = 'strand', readOnly = false, lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS } = options
  const { silenceTimeoutMs = DEFAULT_SILENCE_TIMEOUT_MS, acceptsStandby = readOnly } = options
  const connector = new Connector(parseUrl(options.url))
  const pools = new Pools(connector)
  const silence = new SilenceWatch(connector, schema, silenceTimeoutMs)
  const identifier = pg.escapeIdentifier(schema)
  const literal = pg.escapeLiteral(schema)
  // Local settings rather than the session's, which a transaction pooler would share with strangers.
  const inSchema = `set local search_path = ${identifier}`
  const indexed = `${FOLLOW_INDEXES}; set local plan_cache_mode = force_generic_plan`
  const beginReading = `begin isolation level repeatable read read only; ${inSchema}`
  const begin = {
    quick: `${beginReading}; ${indexed}; ${SELECT_SESSION}`,
    long: `${beginReading}; set local jit = off; ${SELECT_SESSION}`,
    write: `begin isolation level read committed; ${inSchema}; ${indexed};
      set local lock_timeout = ${lockTimeoutMs};
      set local idle_in_transaction_session_timeout = ${silenceTimeoutMs};
      set local tcp_user_timeout = ${silenceTimeoutMs};
      ${SELECT_SESSION}, getdatabaseencoding() as encoding, ${COMMIT_DURABLY}, ${silence.writerMark}`,
  }
  // `create schema if not exists` would need the right to create one even when it exists.
  const createSchema = `begin
    if not exists (select from pg_namespace where nspname = ${literal}) then create schema ${identifier}; end if;
    end`

  const longMark = `hashtext('strand long write'), hashtext(${literal})`
  const beginLong = `select pg_advisory_xact_lock_shared(${longMark})`
  // A long write that fell silent would have been cut off. One that waits for the lock itself does not count.
  const findLongWrite = `select from pg_locks
    where locktype = 'advisory' and (classid::int, objid::int) = (${longMark})
      and database = (select oid from pg_database where datname = current_database())
      and cardinality(pg_blocking_pids(pid)) = 0`

  const beginRead = (lane: Lane): Promise<Transaction> =>
    PostgresTransaction.beginRead({ pools, silence, pool: lane, begin: begin[lane], acceptsStandby })

  const beginWrite = async (kind?: WriteKind): Promise<PostgresTransaction> => {
    if (readOnly) throw new StrandError('read_only', 'This workspace was opened read-only')
    const beforeCommit = `notify ${COMMIT_CHANNEL}, ${literal}`
    const transaction = await PostgresTransaction.beginWrite({
      pools,
      silence,
      pool: 'write',
      begin: begin.write,
      beforeCommit,
    })
    if (kind === 'long') await transaction.send({ sql: beginLong, parameters: [] })
    return transaction
  }

  const isLockHolderAtWork = async (): Promise<boolean> => {
    const transaction = await beginRead('quick')
    const found = transaction.run({ sql: findLongWrite, parameters: [] })
    return (await found.finally(() => transaction.rollback())).length > 0
  }

  const beginMigration = async (): Promise<Transaction> => {
    const transaction = await beginWrite()
    const run = (sql: string): Promise<unknown[]> => transaction.run({ sql, parameters: [] })
    try {
      await run(`select pg_advisory_xact_lock(hashtext('strand'), hashtext(${literal}))`)
      // A workspace that is there already must still open, if only to be moved.
      if (transaction.refusesSomeText && (await run(postgresDialect.findTable('format'))).length === 0) {
        const problem = `This database's encoding is ${transaction.session?.encoding}, and Strand needs UTF8`
        throw new StrandError('invalid_argument', `${problem}. ${ENCODING_ADVICE}`)
      }
      await run(`do ${pg.escapeLiteral(createSchema)}`)
      return transaction
    } catch (error) {
      await transaction.rollback()
      throw error
    }
  }

  return {
    name: 'postgres',
    database: schema,
    dialect: postgresDialect,
    readOnly,
    maxStreamedReads: MAX_STREAMED_READS,
    beginRead,
    beginWrite,
    isLockHolderAtWork,
    beginMigration,
    watchCommits: (onCommit) => listenForCommits(connector, schema, onCommit),
    // Autovacuum does this.
    reclaimSpace: async () => false,
    eraseFreeSpace: async () => true,
    close: () => pools.close(),
  }
}
