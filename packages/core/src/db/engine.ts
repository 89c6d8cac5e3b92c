import type { QueryCompiler } from 'kysely'
import type { TableName, WorkspaceState } from './schema.ts'

export interface SqlText {
  readonly sql: string
  readonly parameters: readonly unknown[]
  /** The same text will come again, so it is worth preparing on a server. */
  readonly reused?: boolean
}

/** The spellings in which the two databases differ. */
export interface Dialect {
  readonly compiler: QueryCompiler
  /** A text column that compares bytewise. */
  readonly textType: string
  readonly bigIntegerType: string
  /** Follows the definition of a table that is only ever reached by its primary key or an index. */
  readonly keyedTableSuffix: string
  /** A commit writes each page that it changed in full, so it pays to keep new rows together. */
  readonly commitsWholePages: boolean
  /** Statements that give a table a key, where replication needs one. */
  replicationKey(table: TableName, column: string): string[]
  /** What an index holds of a text column that would make its rows too wide. See `equalsByIndex`. */
  indexedPart(column: string): string
  /** The function that gives the place of its second argument in its first. */
  readonly indexOf: string
  /** The function that writes a text as `JSON.stringify` does. */
  readonly jsonQuote: string
  holdsJson(column: string, type: 'object' | 'array'): string
  /** The text of a top-level member of the JSON in a column. */
  jsonMember(column: string, name: string): string
  /** Statements that turn every write to these tables, other than ours, into a change-feed entry. */
  outsideWriteTriggers(tables: readonly TableName[]): string[]
  /** Statements that give an issue a new revision when a write other than ours changes one of these columns. */
  outsideEditTrigger(columns: readonly string[]): string[]
  /** Statements that let those triggers tell our writes without a look at the workspace's row, where they can. */
  quickenTriggers(tables: readonly TableName[]): string[]
  /** Selects one row if the table exists. */
  findTable(name: TableName): string
}

export interface Transaction {
  /** The database lacks some characters, so one write's text may fail the whole transaction. */
  readonly refusesSomeText?: boolean
  run<Row>(statement: SqlText): Promise<Row[]>
  /** For a statement without rows. It may resolve before it has run; a failure then comes from a later call. */
  send(statement: SqlText): Promise<void>
  /** Yields the rows in batches. No other statement may change data until it ends. */
  stream<Row>(statement: SqlText): AsyncIterable<Row[]>
  /** Every row has the same columns. It fails as `send` does. */
  insert(table: TableName, rows: readonly object[]): Promise<void>
  /** Sets these columns in the rows with the same `id`, of which none comes twice. It fails as `send` does. */
  update(table: 'issues', columns: readonly string[], rows: readonly { id: string }[]): Promise<void>
  commit(): Promise<void>
  /** Never fails, and does nothing once the transaction has ended. */
  rollback(): Promise<void>
}

/** It holds the write lock, and the triggers pass over its changes. Set `writing` to 0 before the commit. */
export interface WriteTransaction extends Transaction {
  readonly state: WorkspaceState
}

/** `quick` is for reads that an index bounds. `long` ones may scan, and hold up nothing while they do. */
export type Lane = 'quick' | 'long'

/**
 * A `short` write touches few rows. A `long` one may touch the whole database, and holds up no read while it does.
 * An `open` one may too, but mostly does not, and so keeps the quick statements of a short one.
 */
export type WriteKind = 'short' | 'long' | 'open'

export interface Engine {
  readonly name: 'sqlite' | 'postgres'
  /** A name to show; never a path or a connection string. */
  readonly database: string
  readonly dialect: Dialect
  readonly readOnly: boolean
  /** How many long reads may be left open for a consumer, with room to spare for the others. */
  readonly maxStreamedReads: number
  beginRead(lane: Lane): Promise<Transaction>
  beginWrite(kind?: WriteKind): Promise<WriteTransaction>
  /** After a wait for the lock has timed out: whether its holder is known to be getting on, and so will let go. */
  isLockHolderAtWork(): Promise<boolean>
  /** Excludes other migrations even before there is a workspace row to lock. */
  beginMigration(): Promise<Transaction>
  /** Calls back soon after other processes commit, and perhaps at other times. Returns how to stop. */
  watchCommits(onCommit: () => void): () => void
  /** Whether the files hold enough space of deleted rows to be worth giving back. It is cheap to ask. */
  hasSpaceToReclaim(): Promise<boolean>
  /** Gives some space of deleted rows back, and says whether more is left. No write may be in progress. */
  reclaimSpace(): Promise<boolean>
  /** Leaves no trace of deleted rows in the files that are ours. Says false if a reader kept it from that. */
  eraseFreeSpace(): Promise<boolean>
  /** Throws if the database's file was deleted or replaced. It does not read the database. */
  requireInPlace?(): void
  close(): Promise<void>
}

/** How long a write waits for the lock before it is refused as `busy`, unless the holder is at work. */
export const DEFAULT_LOCK_TIMEOUT_MS = 10_000

export const STREAM_BATCH_ROWS = 200
