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
}

/** A writer that is silent for this long is cut off, so that a frozen node frees the lock. */
const FROZEN_WRITER_TIMEOUT_MS = 8000

export function openPostgres(options: PostgresOptions): Engine {
  const { schema = 'strand', readOnly = false, lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS } = options
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const config = { connectionString: options.url, connectionTimeoutMillis: 5000, keepAlive: true, types }

  // Separate pools, so that long reads cannot starve quick ones, nor either the writer.
  const pools = { write: openPool(config, 1), quick: openPool(config, 8), long: openPool(config, 4) }
  const identifier = pg.escapeIdentifier(schema)
  const literal = pg.escapeLiteral(schema)
  // Local settings rather than the session's, which a transaction pooler would share with strangers.
  const inSchema = `set local search_path = ${identifier}`
  const beginWriting = `begin isolation level read committed; ${inSchema};
    set local lock_timeout = ${lockTimeoutMs};
    set local idle_in_transaction_session_timeout = ${FROZEN_WRITER_TIMEOUT_MS}`

  const write = async (beginSql: string): Promise<Transaction> => {
    if (readOnly) throw new StrandError('read_only', 'This workspace was opened read-only')
    return PostgresTransaction.begin(pools.write, beginSql, `notify ${COMMIT_CHANNEL}, ${literal}; commit`)
  }

  return {
    name: 'postgres',
    database: schema,
    dialect: postgresDialect,
    readOnly,
    beginRead: (lane) =>
      PostgresTransaction.begin(
        pools[lane],
        `begin isolation level repeatable read read only; ${inSchema}`,
        'commit',
      ),
    beginWrite: () => write(beginWriting),
    beginMigration: () =>
      write(`${beginWriting}; select pg_advisory_xact_lock(hashtext('strand'), hashtext(${literal}));
        create schema if not exists ${identifier}`),
    watchCommits: (onCommit) => listenForCommits(config, schema, onCommit),
    // Autovacuum does this.
    reclaimSpace: async () => false,
    close: async () => void (await Promise.all(Object.values(pools).map((pool) => pool.end()))),
  }
}

function openPool(config: pg.PoolConfig, max: number): pg.Pool {
  const pool = new pg.Pool({ ...config, max, allowExitOnIdle: true })
  // A lost connection also fails its next query, which is where it is handled. Unheard, it would crash us.
  const ignore = (): void => {}
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
}
