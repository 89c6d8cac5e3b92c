import { basename } from 'node:path'
import { StrandError } from '../../errors.ts'
import { DEFAULT_LOCK_TIMEOUT_MS, type Dialect, type Engine, type Lane, type Transaction } from '../engine.ts'
import { Connection } from './connection.ts'
import { sqliteDialect } from './dialect.ts'
import { whileBusy } from './faults.ts'
import { ReadThreads } from './read-threads.ts'

export interface SqliteOptions {
  path: string
  create?: boolean
  readOnly?: boolean
  /** Off for a short command, which has no other request to keep moving. Default: on. */
  threads?: boolean
  lockTimeoutMs?: number
}

// These take effect only on a new file, before WAL.
const FILE_PRAGMAS = [
  // A typical issue is just over half of 4 KiB, so the default page would hold only one.
  'page_size = 8192',
  'auto_vacuum = incremental',
]
const WRITER_PRAGMAS = [
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  // A checkpoint copies each page once, however many commits wrote it.
  'wal_autocheckpoint = 2000',
  'journal_size_limit = 33554432',
]
// Reading the schema takes the shared lock, after which no other process can make a reader wait.
const READER_PRAGMAS = ['schema_version']
const COMMIT_POLL_MS = 20
const PAGES_RECLAIMED_PER_STEP = 500

export async function openSqlite(options: SqliteOptions): Promise<Engine> {
  const { path, create, readOnly, lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS } = options
  const connect = (readonly: boolean, pragmas: readonly string[]): Promise<Connection> =>
    whileBusy(lockTimeoutMs, () => new Connection(path, { readonly, fileMustExist: !create }, pragmas))
  const writer = readOnly
    ? undefined
    : await connect(false, [...(create ? FILE_PRAGMAS : []), ...WRITER_PRAGMAS])
  const connectReader = (): Promise<Connection> => connect(true, READER_PRAGMAS)
  return new SqliteEngine({ ...options, lockTimeoutMs }, writer, await connectReader(), connectReader)
}

class SqliteEngine implements Engine {
  readonly name = 'sqlite'
  readonly dialect: Dialect = sqliteDialect
  // Each is a connection with a page cache of its own.
  readonly maxStreamedReads = 32
  readonly database: string
  readonly readOnly: boolean
  readonly #threads: ReadThreads
  #bulk: boolean | undefined
  #readerFree: Promise<void> = Promise.resolve()

  constructor(
    private readonly options: SqliteOptions & { lockTimeoutMs: number },
    private readonly writer: Connection | undefined,
    private readonly reader: Connection,
    private readonly connectReader: () => Promise<Connection>,
  ) {
    this.database = basename(options.path, '.sqlite')
    this.readOnly = !writer
    this.#threads = new ReadThreads(options.path)
  }

  async beginRead(lane: Lane): Promise<Transaction> {
    if (lane === 'quick') return this.#beginQuickRead()
    if (this.options.threads ?? true) return this.#threads.begin()
    const connection = await this.connectReader()
    return connection.begin('deferred', () => connection.close())
  }

  beginWrite(bulk = false): Promise<Transaction> {
    return this.#whenUnlocked((writer) => {
      // Triggers make every statement journal its pages, and a file for that costs a quarter of a write.
      if (bulk !== this.#bulk) writer.executeScript(`pragma temp_store = ${bulk ? 'file' : 'memory'}`)
      this.#bulk = bulk
      return writer.begin('immediate')
    })
  }

  beginMigration(): Promise<Transaction> {
    return this.beginWrite(true)
  }

  watchCommits(onCommit: () => void): () => void {
    // A file event would come before the commit is visible; the counter moves just as it becomes so.
    let seen: number | undefined
    const poll = (): void => {
      try {
        const [row] = this.reader.execute<{ data_version: number }>('pragma data_version')
        if (row?.data_version === seen) return
        seen = row?.data_version
      } catch {
        // The watcher's own read will meet the fault and report it.
      }
      onCommit()
    }
    const timer = setInterval(poll, COMMIT_POLL_MS)
    return () => clearInterval(timer)
  }

  reclaimSpace(): Promise<boolean> {
    return this.#whenUnlocked((writer) => {
      writer.executeScript(`pragma incremental_vacuum(${PAGES_RECLAIMED_PER_STEP})`)
      if (writer.execute<{ freelist_count: number }>('pragma freelist_count')[0]?.freelist_count) return true
      // The file shrinks at a checkpoint. With no busy timeout this one waits for nobody.
      writer.execute('pragma wal_checkpoint(truncate)')
      return false
    })
  }

  async close(): Promise<void> {
    await this.#threads.close()
    await this.#readerFree
    this.reader.close()
    this.writer?.close()
  }

  async #whenUnlocked<T>(attempt: (writer: Connection) => T): Promise<T> {
    const { writer } = this
    if (!writer) throw new StrandError('read_only', 'This workspace was opened read-only')
    return whileBusy(this.options.lockTimeoutMs, () => attempt(writer))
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
      return this.reader.begin('deferred', release)
    } catch (error) {
      release()
      throw error
    }
  }
}
