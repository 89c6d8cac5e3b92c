import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { StrandError } from '@strand/common'
import {
  DEFAULT_LOCK_TIMEOUT_MS,
  type Dialect,
  type Engine,
  type Lane,
  type Transaction,
  type WriteKind,
  type WriteTransaction,
} from '../engine.ts'
import type { WorkspaceState } from '../schema.ts'
import { Connections, type ConnectOptions } from './connections.ts'
import { sqliteDialect } from './dialect.ts'
import { whileBusy } from './faults.ts'
import { identityOf, lostFile } from './open-files.ts'
import { pollBeside } from './polling.ts'

export interface SqliteOptions extends Omit<ConnectOptions, 'lockTimeoutMs' | 'refusal'> {
  lockTimeoutMs?: number
}

const SELECT_STATE = { sql: 'select * from workspace', parameters: [] }
const MARK_OWN_WRITE = { sql: 'update workspace set writing = 1', parameters: [] }

const PAGES_RECLAIMED_PER_STEP = 500
const BYTES_WORTH_RECLAIMING = 2 ** 20
const EMPTY_LOG = 'pragma wal_checkpoint(truncate)'

/** SQLite keeps one record of a file's locks for the whole process, so these regain them together. */
const hostedEngines = new Set<SqliteEngine>()

export async function openSqlite(options: SqliteOptions): Promise<Engine> {
  const complete = { ...options, lockTimeoutMs: options.lockTimeoutMs ?? DEFAULT_LOCK_TIMEOUT_MS }
  await SqliteEngine.releaseIfLocksLost(identityOf(options.path))
  try {
    return new SqliteEngine(complete, await Connections.open(complete))
  } catch (error) {
    // A short command may only want to read. A server must not start, and then fail every write.
    const isUnwritable = error instanceof StrandError && error.code === 'read_only'
    if (!isUnwritable || options.create || options.threads !== false) throw error
    const reading = { ...complete, readOnly: true, refusal: error }
    return new SqliteEngine(reading, await Connections.open(reading))
  }
}

class SqliteEngine implements Engine {
  readonly name = 'sqlite'
  readonly dialect: Dialect = sqliteDialect
  // Each is a connection with a page cache of its own.
  readonly maxStreamedReads = 32
  readonly database: string
  readonly readOnly: boolean
  #reopening: Promise<void> | undefined
  /** An outdated copy, which reads that began on it may still be using. */
  #retired: Connections | undefined
  #readerFree: Promise<void> = Promise.resolve()

  constructor(
    private readonly options: SqliteOptions & ConnectOptions,
    private connections: Connections,
  ) {
    this.database = basename(options.path, '.sqlite')
    this.readOnly = options.readOnly ?? false
    if (options.hosted) hostedEngines.add(this)
  }

  /** Without our locks, the next process to close the file would delete the log that we commit to. */
  static async releaseIfLocksLost(identity: string | undefined): Promise<void> {
    const all = [...hostedEngines].map((engine) => engine.connections)
    const sharing = all.filter(({ files }) => files.identity === identity)
    const hasLostLock = sharing.some(({ isClosed, files }) => !isClosed && files.lostLock)
    await Promise.all(sharing.filter(({ isClosed }) => hasLostLock || isClosed).map((open) => open.close()))
  }

  async beginRead(lane: Lane): Promise<Transaction> {
    if (lane === 'quick') return this.#beginQuickRead()
    const connections = await this.#soundConnections()
    return (this.options.threads ?? true) ? connections.threads.begin() : connections.beginOwnRead()
  }

  async beginWrite(kind: WriteKind = 'short'): Promise<WriteTransaction> {
    const transaction = await this.#begin(kind)
    try {
      const [state] = await transaction.run<WorkspaceState>(SELECT_STATE)
      await transaction.send(MARK_OWN_WRITE)
      return { state: state as WorkspaceState, ...transaction }
    } catch (error) {
      await transaction.rollback()
      throw error
    }
  }

  beginMigration(): Promise<Transaction> {
    return this.#begin('open')
  }

  async isLockHolderAtWork(): Promise<boolean> {
    return this.connections.log.touchedWithin(this.options.lockTimeoutMs)
  }

  watchCommits(onCommit: () => void): () => void {
    let seen: number | string | undefined
    let seenOn = this.connections
    return pollBeside(this.options.path, () => {
      try {
        const { files, reader, copy } = this.connections
        const now =
          files.lostPath ??
          (files.lostLock
            ? 'unlocked'
            : reader.execute<{ data_version: number }>('pragma data_version')[0]?.data_version)
        if (now === seen && seenOn === this.connections && !copy?.isStale) return false
        seen = now
        seenOn = this.connections
      } catch {
        // The watcher's own read will meet the fault and report it.
      }
      onCommit()
      return true
    })
  }

  /** By the file's size, since a reader may have kept the last checkpoint from shrinking it. */
  async hasSpaceToReclaim(): Promise<boolean> {
    const transaction = await this.#beginQuickRead()
    const ask = async (pragma: string): Promise<number> =>
      (await transaction.run<Record<string, number>>({ sql: `pragma ${pragma}`, parameters: [] }))[0]?.[
        pragma
      ] ?? 0
    try {
      const fileBytes = statSync(this.options.path).size
      const usedBytes = ((await ask('page_count')) - (await ask('freelist_count'))) * (await ask('page_size'))
      // A file that another tool has rebuilt may be unable to shrink.
      return fileBytes - usedBytes > BYTES_WORTH_RECLAIMING && (await ask('auto_vacuum')) > 0
    } finally {
      await transaction.rollback()
    }
  }

  reclaimSpace(): Promise<boolean> {
    return this.#whenUnlocked(async (connections) => {
      const vacuum = `pragma incremental_vacuum(${PAGES_RECLAIMED_PER_STEP})`
      const left = await connections.tend<{ freelist_count: number }>(vacuum, 'pragma freelist_count')
      if (left?.freelist_count) return true
      // The file shrinks at a checkpoint.
      await connections.tend('', EMPTY_LOG)
      return false
    })
  }

  /** It waits for readers, and so is on the thread even in a short command. */
  async eraseFreeSpace(): Promise<boolean> {
    const { longWriter } = await this.#soundConnections()
    return (
      (await longWriter.script<{ busy: number }>('vacuum', EMPTY_LOG, this.options.lockTimeoutMs))?.busy === 0
    )
  }

  requireInPlace(): void {
    this.connections.files.requireInPlace()
  }

  async close(): Promise<void> {
    await this.#readerFree
    await this.#reopening?.catch(() => {})
    hostedEngines.delete(this)
    await this.#retired?.close()
    await this.connections.close()
  }

  /** Connections to the file that is at the path now, with their locks. */
  async #soundConnections(): Promise<Connections> {
    const { copy, files, isClosed } = this.connections
    const isUnlocked = hostedEngines.has(this) && (isClosed || files.lostLock)
    if (isUnlocked || (!isClosed && copy?.isStale)) {
      this.#reopening ??= (copy ? this.#replaceCopy() : this.#reopen()).finally(() => {
        this.#reopening = undefined
      })
      await this.#reopening
    }
    this.requireInPlace()
    return this.connections
  }

  async #reopen(): Promise<void> {
    const { identity } = this.connections.files
    if (identityOf(this.options.path) !== identity) throw lostFile(this.options.path)
    await SqliteEngine.releaseIfLocksLost(identity)
    this.connections = await Connections.open({ ...this.options, create: false })
  }

  async #replaceCopy(): Promise<void> {
    const fresh = await Connections.open(this.options)
    const unused = this.#retired
    this.#retired = this.connections
    this.connections = fresh
    await unused?.close()
  }

  #begin(kind: WriteKind): Promise<Transaction> {
    return this.#whenUnlocked((connections) => connections.beginWrite(kind))
  }

  #whenUnlocked<T>(attempt: (connections: Connections) => Promise<T>): Promise<T> {
    return whileBusy(this.options.lockTimeoutMs, async () => attempt(await this.#soundConnections()))
  }

  /** Quick reads take turns on one connection, so that each has a snapshot of its own. */
  async #beginQuickRead(): Promise<Transaction> {
    const previous = this.#readerFree
    let release = (): void => {}
    this.#readerFree = new Promise((resolve) => {
      release = resolve
    })
    await previous
    try {
      return (await this.#soundConnections()).reader.begin('deferred', release)
    } catch (error) {
      release()
      throw error
    }
  }
}
