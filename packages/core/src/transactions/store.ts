import type { Grant } from '@strand/common'
import type { Engine, Lane, Transaction } from '../db/engine.ts'
import { compile, db, statement } from '../db/query.ts'
import type { WorkspaceState } from '../db/schema.ts'
import type { JournalSettings } from '../model/settings/journal.ts'
import type { FileSettings } from '../model/settings/settings.ts'
import { requireStorableText } from '../model/text.ts'
import { Committer } from './committer.ts'
import type { StoreContext } from './context.ts'
import { requireNotMoved } from './fence.ts'
import type { WriteJob } from './group.ts'
import { applyOnce, foreseeKey, type Idempotency } from './idempotency.ts'
import { type Operation, type ReadOperation, Unprepared, type WriteOperation } from './operation.ts'
import { NotQuick, QuickReader } from './quick-reader.ts'
import type { ReadAhead } from './read-ahead.ts'
import { ReadGroups } from './read-groups.ts'
import { Reader } from './reader.ts'
import { SettingsCache } from './settings-cache.ts'
import { isAsyncIterator, StreamedReads } from './streamed-reads.ts'
import type { IssueAction, Write } from './write.ts'

export interface StoreOptions {
  /** The `.beads` folder, if there is one. */
  beadsDir?: string
  /** Without it, the settings that the database holds apply. */
  journal?: JournalSettings
  fileSettings?: FileSettings
  /** The name under which this process grants leases. */
  node?: string
  /** Runs after each of this store's own commits. It must not throw. */
  afterCommit?(): void
}

export interface RunOptions {
  idempotency?: Idempotency
  /** See `Claimant`. */
  mark?: string
  token?: Grant
  /** A write that is aborted before its turn does not run. */
  signal?: AbortSignal
}

export interface ReadOptions {
  lane?: Lane
  wakesDeferred?: boolean
  /** Look at the workspace as it is, even if a write from outside has left derived state stale. */
  asFound?: boolean
  evenIfMoved?: boolean
}

/** The writes that a store makes unasked. Their rules lie in the layers above it. */
export interface Chores {
  /** After a write from outside. */
  rebuild(write: Write): Promise<void>
  wakeDeferred(write: Write): Promise<void>
  /** The refusal of a write that names an id which has changed owner. It is thrown after the commit. */
  objectToMovedIds(write: Write, input: unknown): Promise<Error | undefined>
}

/** After this many turns given up in vain, a write does its slow work under the lock, and so cannot starve. */
const MAX_YIELDS = 8

const selectState = statement(() => db.selectFrom('workspace').selectAll())

/** An open workspace: snapshots to read from, and the one path to write by. */
export class Store {
  /** Runs after each of this store's own writes has committed, before it is answered. It must not throw. */
  afterActions: ((actions: readonly IssueAction[]) => Promise<void>) | undefined
  readonly #context: StoreContext
  readonly #committer: Committer
  readonly #readGroups = new ReadGroups((read) => this.read(read, { asFound: true }))
  readonly #streamedReads: StreamedReads
  readonly #listeners = new Set<() => void>()
  #stopWatching: (() => void) | undefined
  #closing: Promise<void> | undefined

  private constructor(
    readonly engine: Engine,
    readonly projectId: string,
    readonly options: StoreOptions,
    private readonly chores: Chores,
  ) {
    const settings = new SettingsCache(engine.dialect, options.fileSettings ?? {})
    this.#context = { engine, settings, journal: options.journal, node: options.node ?? '' }
    this.#streamedReads = new StreamedReads(engine.maxStreamedReads)
    const repair = { command: 'rebuild', alone: true, evenIfMoved: true, apply: chores.rebuild }
    this.#committer = new Committer(this.#context, repair, () => {
      options.afterCommit?.()
      this.#notify()
    })
  }

  /** The engine's database must be at the current format; see `migrate`. */
  static async over(engine: Engine, options: StoreOptions, chores: Chores): Promise<Store> {
    const transaction = await engine.beginRead('quick')
    const state = await readState(engine, transaction).finally(() => transaction.rollback())
    return new Store(engine, state.project_id, options, chores)
  }

  async run<Input, Output>(
    operation: Operation<Input, Output>,
    input: Input,
    options: RunOptions = {},
  ): Promise<Output> {
    requireStorableText(input)
    return await (operation.kind === 'write'
      ? this.#runWrite(operation, input, options)
      : this.#runRead(operation, input))
  }

  write<T>(job: WriteJob<T>): Promise<T> {
    return this.afterActions ? this.#writeAndReport(job) : this.#committer.submit(job)
  }

  /** 0 during a long write, or a wait for another process's. It explains why a write is not answered yet. */
  get msSinceLongWrite(): number {
    return this.#committer.msSinceLongWrite
  }

  /** If `read` resolves to an async generator, the snapshot lasts until that ends, is returned or is read too slowly. */
  async read<T>(read: (reader: Reader) => Promise<T>, options: ReadOptions = {}): Promise<T> {
    const { lane = 'quick', wakesDeferred, asFound, evenIfMoved = this.engine.readOnly } = options
    const transaction = await this.engine.beginRead(lane)
    let handedOver = false
    let isLong = false
    try {
      const state = await readState(this.engine, transaction)
      if (!evenIfMoved) requireNotMoved(state)
      const reader = new (lane === 'quick' ? QuickReader : Reader)(
        this.#context,
        transaction,
        state,
        await this.#context.settings.at(transaction, state),
      )
      if (asFound || !this.#needsWriteFirst(reader, wakesDeferred)) {
        const result = await read(reader)
        if (!isAsyncIterator(result)) return result
        handedOver = true
        const stream = await this.#streamedReads.admit(result, transaction)
        if (stream) return stream as T
      }
    } catch (error) {
      isLong = error instanceof NotQuick
      if (!isLong) throw error
    } finally {
      if (!handedOver) await transaction.rollback()
    }
    if (isLong) return this.read(read, { ...options, lane: 'long' })
    if (handedOver) return this.#streamedReads.whenRoom(() => this.read(read, options))
    // Any write rebuilds what an outside write left stale.
    await this.write({ command: 'issue.wake', apply: this.chores.wakeDeferred })
    return this.read(read, { lane, asFound: true })
  }

  /** Calls back after commits, this process's and others', and perhaps at other times. Returns how to stop. */
  onCommit(listener: () => void): () => void {
    this.#listeners.add(listener)
    this.#stopWatching ??= this.engine.watchCommits(() => this.#notify())
    return () => {
      this.#listeners.delete(listener)
      if (this.#listeners.size === 0) this.#unwatch()
    }
  }

  /** Gives the space of deleted rows back, in steps between which writes go on. */
  async reclaimSpace(): Promise<void> {
    while (!this.#closing && (await this.#committer.betweenGroups(() => this.engine.reclaimSpace())));
  }

  /** See `Engine`. Writes wait meanwhile. */
  eraseFreeSpace(): Promise<boolean> {
    return this.#committer.betweenGroups(() => this.engine.eraseFreeSpace())
  }

  /** Finishes the writes that were accepted first. */
  close(): Promise<void> {
    this.#unwatch()
    this.#closing ??= Promise.all([this.#committer.drain(), this.#readGroups.drain()]).then(() =>
      this.engine.close(),
    )
    return this.#closing
  }

  async #runRead<Input, Output>(operation: ReadOperation<Input, Output>, input: Input): Promise<Output> {
    const { wakesDeferred = operation.wakesDeferredFor?.(input) } = operation
    const read = (reader: Reader): Promise<Output> => operation.run(reader, input)
    if (operation.isLong?.(input)) return this.read(read, { lane: 'long', wakesDeferred })
    // A read that leaves its group goes on alone, so that its neighbours wait for neither a lock nor a scan.
    const outcome = await this.#readGroups.join<Input, { answer: Output } | Lane>(
      operation,
      input,
      async (reader) => {
        if (this.#needsWriteFirst(reader, wakesDeferred)) return 'quick'
        try {
          return { answer: await read(reader) }
        } catch (error) {
          if (error instanceof NotQuick) return 'long'
          throw error
        }
      },
    )
    return typeof outcome === 'string' ? this.read(read, { lane: outcome, wakesDeferred }) : outcome.answer
  }

  #needsWriteFirst(reader: Reader, wakesDeferred = false): boolean {
    return (
      !this.engine.readOnly && (reader.state.needs_rebuild === 1 || (wakesDeferred && reader.hasDueDeferral))
    )
  }

  async #runWrite<Input, Output>(
    operation: WriteOperation<Input, Output>,
    input: Input,
    options: RunOptions,
  ): Promise<Output> {
    const { idempotency, signal, token, mark = '' } = options
    let objection: Error | undefined
    let yields = 0
    const run = async (write: Write): Promise<Output> => {
      if (write.hasMovedIds) objection = await this.chores.objectToMovedIds(write, input)
      return objection ? (undefined as Output) : operation.run(write, input)
    }
    const apply = (write: Write): Promise<Output> => {
      write.mayYield = yields < MAX_YIELDS
      write.mark = mark
      write.token = token
      write.operation.token = token?.name
      if (!idempotency || !operation.keepsResult) return run(write)
      return applyOnce(write, idempotency, () => run(write) as Promise<string>) as Promise<Output>
    }
    const foresee = (ahead: ReadAhead): void => {
      if (idempotency && operation.keepsResult) foreseeKey(ahead, idempotency)
      operation.foresee?.(ahead, input)
    }
    const job = { command: operation.command, alone: operation.alone, signal, foresee, apply }
    for (; ; yields++) {
      try {
        const output = await this.write(job)
        if (objection) throw objection
        return output
      } catch (error) {
        if (!(error instanceof Unprepared)) throw error
        await error.prepare((use) => this.read(use, { lane: 'long', wakesDeferred: true }))
      }
    }
  }

  async #writeAndReport<T>(job: WriteJob<T>): Promise<T> {
    let actions: IssueAction[] = []
    const apply = (write: Write): Promise<T> => {
      write.actions = actions = []
      return job.apply(write)
    }
    const result = await this.#committer.submit({ ...job, apply })
    if (actions.length > 0) await this.afterActions?.(actions)
    return result
  }

  #notify(): void {
    // Outside the committer's stack: a listener's fault must not fail a write that has committed.
    for (const listener of this.#listeners) queueMicrotask(listener)
  }

  #unwatch(): void {
    this.#stopWatching?.()
    this.#stopWatching = undefined
  }
}

async function readState(engine: Engine, transaction: Transaction): Promise<WorkspaceState> {
  const [state] = await transaction.run<WorkspaceState>(compile(selectState({}), engine.dialect.compiler))
  return state as WorkspaceState
}
