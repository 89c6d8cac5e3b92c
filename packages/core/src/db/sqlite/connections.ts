import { accessSync, constants, existsSync } from 'node:fs'
import { StrandError } from '@strand/common'
import type { Transaction, WriteKind } from '../engine.ts'
import { Connection } from './connection.ts'
import { isDenied, unwritable, whileBusy } from './faults.ts'
import { LongWriter } from './long-writer.ts'
import { identityOf, OpenFiles } from './open-files.ts'
import { PrivateCopy } from './private-copy.ts'
import { ReadThreads } from './read-threads.ts'
import { CHECKPOINT_PRAGMAS, WriteAheadLog } from './write-ahead-log.ts'

export interface ConnectOptions {
  path: string
  create?: boolean
  readOnly?: boolean
  /** Why it is read-only, if nobody asked for that. */
  refusal?: StrandError
  /** The process is someone else's program, which may open the file too and so drop SQLite's locks. */
  hosted?: boolean
  /** Off for a short command, which has no other request to keep moving. Default: on. */
  threads?: boolean
  lockTimeoutMs: number
}

// These take effect only on a new file, before WAL.
const FILE_PRAGMAS = [
  // A typical issue is just over half of 4 KiB, so the default page would hold only one.
  'page_size = 8192',
  'auto_vacuum = incremental',
]
export const WRITER_PRAGMAS: readonly string[] = [
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  ...CHECKPOINT_PRAGMAS,
]
// What would undo a long write is not kept in memory, and it leaves little for the main thread to checkpoint.
const LONG_WRITER_PRAGMAS = [...WRITER_PRAGMAS, 'temp_store = file', 'wal_autocheckpoint = 500']
// Reading the schema takes the shared lock, after which no other process can make a reader wait.
const READER_PRAGMAS = ['schema_version']

/** All that one engine has open on its file. */
export class Connections {
  readonly threads: ReadThreads
  readonly longWriter: LongWriter
  readonly log: WriteAheadLog
  #bulk: boolean | undefined
  #closing: Promise<void> | undefined

  private constructor(
    private readonly options: ConnectOptions,
    readonly files: OpenFiles,
    readonly reader: Connection,
    private readonly writable: Connection | undefined,
    /** What is open in place of the file, if anything. */
    readonly copy?: PrivateCopy,
  ) {
    this.threads = new ReadThreads(options.path)
    this.longWriter = new LongWriter(options.path, LONG_WRITER_PRAGMAS)
    this.log = new WriteAheadLog(options.path, writable, this.longWriter)
  }

  static async open(options: ConnectOptions): Promise<Connections> {
    const { path, readOnly } = options
    if (!readOnly && isWriteProtected(path)) throw unwritable(path)
    try {
      return await Connections.#openAt(options)
    } catch (error) {
      if (!isDenied(error) || !existsSync(path)) throw error
      if (!readOnly) throw unwritable(path)
    }
    const copy = await PrivateCopy.of(path)
    return Connections.#openAt({ ...options, path: copy.path }, copy).catch((error: unknown) => {
      copy.discard()
      throw error
    })
  }

  static async #openAt(options: ConnectOptions, copy?: PrivateCopy): Promise<Connections> {
    const { path, create, readOnly, hosted } = options
    const identity = identityOf(path)
    const writer = readOnly
      ? undefined
      : await connect(options, false, [...(create ? FILE_PRAGMAS : []), ...WRITER_PRAGMAS])
    const reader = await connect(options, true, READER_PRAGMAS)
    const files = new OpenFiles(path, { identity, watchLock: hosted })
    return new Connections(options, files, reader, writer, copy)
  }

  get isClosed(): boolean {
    return this.#closing !== undefined
  }

  get writer(): Connection {
    if (!this.writable)
      throw this.options.refusal ?? new StrandError('read_only', 'This workspace was opened read-only')
    return this.writable
  }

  async beginWrite(kind: WriteKind): Promise<Transaction> {
    const { writer, files, log, options } = this
    const usesThread = options.threads ?? true
    const isOnThread = usesThread && kind === 'long'
    const bulk = kind !== 'short'
    // Triggers make every statement journal its pages, and a file for that costs a quarter of a write.
    if (!isOnThread && bulk !== this.#bulk) {
      writer.executeScript(`pragma temp_store = ${bulk ? 'file' : 'memory'}`)
      this.#bulk = bulk
    }
    const transaction = isOnThread ? await this.longWriter.begin() : writer.begin('immediate')
    const stopTouching =
      kind === 'long' ? log.keepTouching(Math.min(options.lockTimeoutMs / 4, 1000)) : undefined
    const commit = async (): Promise<void> => {
      if (files.lostLock) throw lostLock(options.path)
      await transaction.commit()
      stopTouching?.()
      files.requireInPlace()
      if (isOnThread) await log.foldIfLong()
      else if (usesThread) log.lookNowAndThen()
    }
    const rollback = async (): Promise<void> => {
      stopTouching?.()
      await transaction.rollback()
      if (isOnThread) await log.foldIfLong()
    }
    return { ...transaction, commit, rollback }
  }

  /** Runs `sql` to its end and then `select`, on the thread if there may be one. It waits for nobody. */
  async tend<Row>(sql: string, select: string): Promise<Row | undefined> {
    const { writer } = this
    if (this.options.threads ?? true) return this.longWriter.script(sql, select)
    writer.executeScript(sql)
    return writer.execute<Row>(select)[0]
  }

  /** A long read on this thread. */
  async beginOwnRead(): Promise<Transaction> {
    const connection = await connect(this.options, true, READER_PRAGMAS)
    return connection.begin('deferred', () => connection.close())
  }

  close(): Promise<void> {
    this.log.close()
    this.#closing ??= Promise.all([this.threads.close(), this.longWriter.close()]).then(() => {
      // A writer that closes last folds the log into the file and deletes it, which needs the locks.
      if (this.files.lostLock) this.writable?.close()
      this.reader.close()
      this.writable?.close()
      this.files.close()
      this.copy?.discard()
    })
    return this.#closing
  }
}

/** SQLite would open such a file for reading instead, without a word. */
function isWriteProtected(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}

function connect(
  { path, create, lockTimeoutMs }: ConnectOptions,
  readonly: boolean,
  pragmas: readonly string[],
): Promise<Connection> {
  return whileBusy(lockTimeoutMs, () => new Connection(path, { readonly, fileMustExist: !create }, pragmas))
}

function lostLock(path: string): StrandError {
  const cause = `This program copied or read ${path} during a transaction, which dropped SQLite's locks`
  return new StrandError('db_unavailable', `${cause}. Nothing was written. Try again.`)
}
