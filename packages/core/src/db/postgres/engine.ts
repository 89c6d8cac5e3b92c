import { StrandError } from '@strand/common'
import pg from 'pg'
import {
  DEFAULT_LOCK_TIMEOUT_MS,
  type Engine,
  type Lane,
  type Transaction,
  type WriteKind,
  type WriteTransaction,
} from '../engine.ts'
import type { WorkspaceState } from '../schema.ts'
import { Connector, IS_READ_ONLY } from './connector.ts'
import { COMMIT_CHANNEL, OWN_WRITE, postgresDialect } from './dialect.ts'
import { ENCODING_ADVICE } from './faults.ts'
import { listenForCommits } from './listener.ts'
import { MAX_STREAMED_READS, Pools } from './pools.ts'
import { SilenceWatch } from './silence.ts'
import { PostgresTransaction, type TransactionPlan } from './transaction.ts'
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

type Settings = Readonly<Record<string, string | number>>

// Writes and quick reads follow indexes by design. Statistics lag behind a growing table,
// and a plan that hashed or scanned one would do so at every level of a graph walk.
const FOLLOW_INDEXES: Settings = {
  enable_seqscan: 'off',
  enable_hashjoin: 'off',
  enable_mergejoin: 'off',
  enable_bitmapscan: 'off',
  // Counts the entries visited, not pages, or reading a whole index would look cheaper than a few lookups.
  random_page_cost: 0.01,
  cpu_index_tuple_cost: 1,
  max_parallel_workers_per_gather: 0,
  plan_cache_mode: 'force_generic_plan',
}

const BEGIN_READ = 'begin isolation level repeatable read read only'
const BEGIN_WRITE = 'begin isolation level read committed'
// This row's lock is the workspace's write lock.
const LOCK_WORKSPACE = 'select * from workspace for update'

export function openPostgres(options: PostgresOptions): Engine {
  const { schema = 'strand', readOnly = false, lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS } = options
  const { silenceTimeoutMs = DEFAULT_SILENCE_TIMEOUT_MS, acceptsStandby = readOnly } = options
  const connector = new Connector(parseUrl(options.url))
  const pools = new Pools(connector)
  const silence = new SilenceWatch(connector, schema, silenceTimeoutMs)
  const identifier = pg.escapeIdentifier(schema)
  const literal = pg.escapeLiteral(schema)
  // Local settings rather than the session's, which a transaction pooler would share with strangers.
  const selectSession = (settings: Settings, ...calls: string[]): string => {
    const made = Object.entries({ search_path: identifier, jit: 'off', ...settings }).map(
      ([name, value]) => `set_config('${name}', ${pg.escapeLiteral(String(value))}, true)`,
    )
    return `${SELECT_SESSION}, getdatabaseencoding() as encoding, num_nulls(${[...made, ...calls]})`
  }
  const setUp = { quick: selectSession(FOLLOW_INDEXES), long: selectSession({}) }
  const writePlan: TransactionPlan = {
    pools,
    silence,
    pool: 'write',
    begin: BEGIN_WRITE,
    setUp: selectSession(
      {
        ...FOLLOW_INDEXES,
        [OWN_WRITE]: 'on',
        lock_timeout: lockTimeoutMs,
        idle_in_transaction_session_timeout: silenceTimeoutMs,
        tcp_user_timeout: silenceTimeoutMs,
      },
      COMMIT_DURABLY,
      silence.writerMark,
    ),
    // A commit that notifies holds a lock of the whole cluster while it syncs. Alone, this has nothing to sync.
    afterCommit: `notify ${COMMIT_CHANNEL}, ${literal}`,
  }
  // `create schema if not exists` would need the right to create one even when it exists.
  const createSchema = `begin
    if not exists (select from pg_namespace where nspname = ${literal}) then create schema ${identifier}; end if;
    end`

  const longMark = `hashtext('strand long write'), hashtext(${literal})`
  const beginLong = `select pg_advisory_xact_lock_shared(${longMark})`
  // A long write that fell silent would have been cut off. It takes the mark once it has the lock.
  const findLongWrite = `select from pg_locks
    where locktype = 'advisory' and (classid::int, objid::int) = (${longMark})
      and database = (select oid from pg_database where datname = current_database())
      and cardinality(pg_blocking_pids(pid)) = 0`

  const beginRead = (lane: Lane): Promise<Transaction> =>
    PostgresTransaction.beginRead({
      pools,
      silence,
      pool: lane,
      begin: BEGIN_READ,
      setUp: setUp[lane],
      acceptsStandby,
    })

  const beginWriting = async <Row>(first?: string): Promise<[PostgresTransaction, Row?]> => {
    if (readOnly) throw new StrandError('read_only', 'This workspace was opened read-only')
    return PostgresTransaction.beginWrite(writePlan, first)
  }

  const beginWrite = async (kind?: WriteKind): Promise<WriteTransaction> => {
    const [transaction, state] = await beginWriting<WorkspaceState>(LOCK_WORKSPACE)
    if (kind === 'long') await transaction.send({ sql: beginLong, parameters: [] })
    return Object.assign(transaction, { state: state as WorkspaceState })
  }

  const isLockHolderAtWork = async (): Promise<boolean> => {
    const transaction = await beginRead('quick')
    const found = transaction.run({ sql: findLongWrite, parameters: [] })
    return (await found.finally(() => transaction.rollback())).length > 0
  }

  const beginMigration = async (): Promise<Transaction> => {
    const [transaction] = await beginWriting()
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
    hasSpaceToReclaim: async () => false,
    reclaimSpace: async () => false,
    eraseFreeSpace: async () => true,
    close: () => pools.close(),
  }
}
