import pg from 'pg'
import { StrandError } from '../../errors.ts'
import { DEFAULT_LOCK_TIMEOUT_MS, type Engine, type Transaction } from '../engine.ts'
import { COMMIT_CHANNEL, postgresDialect } from './dialect.ts'
import { listenForCommits } from './listener.ts'
import { PostgresTransaction } from './transaction.ts'

export interface PostgresOptions {
  url: string
  /** The schema that holds the workspace. Default: `strand`. */
  schema?: string
  readOnly?: boolean
  lockTimeoutMs?: number
  /** A writer that is silent for this long is cut off, so that a frozen node frees the lock. */
  silenceTimeoutMs?: number
}

/** Below the lock timeout, so that writes queued behind a frozen node go through. */
const DEFAULT_SILENCE_TIMEOUT_MS = 8000

const MAX_STREAMED_READS = 6

// Separate pools, so that long reads cannot starve quick ones, nor either the writer.
// The timeouts only end the wait for a server that has vanished without closing the connection.
const POOLS = {
  write: { max: 1, query_timeout: 120_000, connectionTimeoutMillis: 5000 },
  quick: { max: 8, query_timeout: 30_000, connectionTimeoutMillis: 5000 },
  long: { max: 4 + MAX_STREAMED_READS, query_timeout: 600_000, connectionTimeoutMillis: 30_000 },
}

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
  const { silenceTimeoutMs = DEFAULT_SILENCE_TIMEOUT_MS } = options
  const config = connectionConfig(options.url)
  const pools = {
    write: openPool({ ...config, ...POOLS.write }),
    quick: openPool({ ...config, ...POOLS.quick }),
    long: openPool({ ...config, ...POOLS.long }),
  }
  const identifier = pg.escapeIdentifier(schema)
  const literal = pg.escapeLiteral(schema)
  // Local settings rather than the session's, which a transaction pooler would share with strangers.
  const inSchema = `set local search_path = ${identifier}`
  const indexed = `${FOLLOW_INDEXES}; set local plan_cache_mode = force_generic_plan`
  const beginReading = `begin isolation level repeatable read read only; ${inSchema}`
  const begin = {
    quick: `${beginReading}; ${indexed}`,
    long: `${beginReading}; set local jit = off`,
    write: `begin isolation level read committed; ${inSchema}; ${indexed};
      set local lock_timeout = ${lockTimeoutMs};
      set local idle_in_transaction_session_timeout = ${silenceTimeoutMs};
      set local tcp_user_timeout = ${silenceTimeoutMs}`,
  }
  // `create schema if not exists` would need the right to create one even when it exists.
  const createSchema = `begin
    if not exists (select from pg_namespace where nspname = ${literal}) then create schema ${identifier}; end if;
    end`

  const write = async (beginSql: string): Promise<Transaction> => {
    if (readOnly) throw new StrandError('read_only', 'This workspace was opened read-only')
    return PostgresTransaction.beginWrite(pools.write, beginSql, `notify ${COMMIT_CHANNEL}, ${literal}`)
  }

  return {
    name: 'postgres',
    database: schema,
    dialect: postgresDialect,
    readOnly,
    maxStreamedReads: MAX_STREAMED_READS,
    beginRead: (lane) => PostgresTransaction.beginRead(pools[lane], begin[lane]),
    beginWrite: () => write(begin.write),
    beginMigration: () =>
      write(`${begin.write}; select pg_advisory_xact_lock(hashtext('strand'), hashtext(${literal}));
        do ${pg.escapeLiteral(createSchema)}`),
    watchCommits: (onCommit) => listenForCommits({ ...config, ...POOLS.quick }, schema, onCommit),
    // Autovacuum does this.
    reclaimSpace: async () => false,
    close: async () => void (await Promise.all(Object.values(pools).map((pool) => pool.end()))),
  }
}

function connectionConfig(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  return {
    connectionString: url,
    fallback_application_name: 'strand',
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types,
  }
}

function openPool(config: pg.PoolConfig): pg.Pool {
  // A connection keeps every statement that it has prepared, so none lives for ever.
  const pool = new pg.Pool({ ...config, pipeline: true, allowExitOnIdle: true, maxLifetimeSeconds: 3600 })
  // A lost connection also fails its next query, which is where it is handled. Unheard, it would crash us.
  const ignore = (): void => {}
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
}
