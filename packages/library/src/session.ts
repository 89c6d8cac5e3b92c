import { StrandError } from '@strand/common'
import {
  type Operation,
  type RunOptions,
  requireStorableText,
  type Store,
  startAutoExport,
  startMaintenance,
} from '@strand/core'
import type { Perform } from './operations.ts'
import { insideTransactionOn, TransactionScope } from './scope.ts'
import { OpenTransaction } from './transaction.ts'

/** A program's use of a store, from opening to closing. */
export class Session {
  /** The same for every session of this process that shares a write lock. */
  readonly database: string
  readonly #closed = new AbortController()
  readonly #stopMaintenance: (() => Promise<void>) | undefined
  readonly #stopExporting: () => Promise<void>
  readonly #caller: { store: Store; run: Session['run'] }
  #running = 0
  #onIdle: (() => void) | undefined
  #stepsAhead: Promise<unknown> | undefined
  #closing: Promise<void> | undefined

  constructor(
    readonly store: Store,
    readonly onError: (error: unknown) => void,
  ) {
    const { engine, projectId, options } = store
    this.database = [
      projectId,
      engine.name,
      engine.name === 'sqlite' ? options.beadsDir : engine.database,
    ].join()
    this.#caller = { store, run: this.run.bind(this) }
    if (!engine.readOnly) this.#stopMaintenance = startMaintenance(store, { onError })
    this.#stopExporting = startAutoExport(store, { onError })
  }

  get closed(): AbortSignal {
    return this.#closed.signal
  }

  get inTransaction(): boolean {
    return insideTransactionOn(this.database)
  }

  readonly perform: Perform = (prepare) => this.use(async () => prepare()(this.#caller))

  requireOpen(): void {
    if (this.closed.aborted) throw new StrandError('no_workspace', 'This workspace has been closed')
  }

  /** Runs a task that `close` waits for. */
  async use<T>(task: () => Promise<T>): Promise<T> {
    this.requireOpen()
    this.#running++
    try {
      return await task()
    } finally {
      if (--this.#running === 0) this.#onIdle?.()
    }
  }

  /** For a task of `use`. */
  async run<Input, Output>(
    operation: Operation<Input, Output>,
    input: Input,
    options?: RunOptions,
  ): Promise<Output> {
    if (operation.kind === 'write') {
      await this.#mayWrite()
    } else if (this.inTransaction) {
      // `store.run` may first wake deferred issues, with a write that would wait for this very transaction.
      requireStorableText(input)
      const lane = operation.isLong?.(input) ? 'long' : 'quick'
      return this.store.read((reader) => operation.run(reader, input), { lane, asFound: true })
    }
    return this.store.run(operation, input, options)
  }

  /** For a task of `use`. */
  async transact<T>(
    { command, timeoutMs }: { command: string; timeoutMs: number },
    callback: (perform: Perform, id: string) => T | PromiseLike<T>,
  ): Promise<T> {
    const scope = new TransactionScope(this.database)
    await this.#mayWrite()
    const { store } = this
    return store.write({
      command,
      alone: true,
      lent: true,
      async apply(write) {
        const transaction = new OpenTransaction(store, write, timeoutMs)
        const around = transaction.around(() => scope.enter(() => callback(transaction.perform, write.id)))
        return around.finally(() => scope.close())
      },
    })
  }

  /** Makes the writes that are asked for from now on wait for this step. */
  writeAfter(step: Promise<unknown>): void {
    this.#stepsAhead = Promise.allSettled([this.#stepsAhead, step]).then(() => {})
  }

  async close(): Promise<void> {
    if (this.inTransaction) {
      throw new StrandError('transaction_misuse', 'A workspace cannot be closed from inside its transaction')
    }
    this.#closed.abort()
    this.#closing ??= Promise.allSettled([this.#whenIdle(), this.#stopMaintenance?.()])
      .then(this.#stopExporting)
      .then(() => this.store.close())
    return this.#closing
  }

  #whenIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.#onIdle = resolve
      if (this.#running === 0) resolve()
    })
  }

  async #mayWrite(): Promise<void> {
    if (this.inTransaction) {
      throw new StrandError(
        'transaction_misuse',
        'This write would wait for the transaction that it was called from. Make it through tx, or tx.with(stream)',
      )
    }
    await this.#stepsAhead
  }
}
