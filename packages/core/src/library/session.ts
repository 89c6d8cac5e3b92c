import { StrandError } from '../errors.ts'
import { startMaintenance } from '../journal/maintenance.ts'
import type { Answer } from '../json/rendered.ts'
import type { Operation } from '../store/operation.ts'
import type { Store } from '../store/store.ts'
import { type Perform, requireFit, resultOf } from './perform.ts'
import { insideTransactionOn, TransactionScope } from './scope.ts'
import { OpenTransaction } from './transaction.ts'

/** A program's use of a store, from opening to closing. */
export class Session {
  /** The same for every session of this process that shares a write lock. */
  readonly database: string
  readonly #closed = new AbortController()
  readonly #running = new Set<Promise<unknown>>()
  readonly #stopMaintenance: (() => Promise<void>) | undefined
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
    if (!engine.readOnly) this.#stopMaintenance = startMaintenance(store, { onError })
  }

  get closed(): AbortSignal {
    return this.#closed.signal
  }

  get inTransaction(): boolean {
    return insideTransactionOn(this.database)
  }

  readonly perform: Perform = (operation, input) =>
    this.use(async () => this.run(operation, requireFit(input())))

  /** Runs a task that `close` waits for. */
  async use<T>(task: () => Promise<T>): Promise<T> {
    if (this.closed.aborted) throw new StrandError('no_workspace', 'This workspace has been closed')
    const running = task()
    this.#running.add(running)
    return running.finally(() => this.#running.delete(running))
  }

  /** For a task of `use`. */
  async run<Input, T>(operation: Operation<Input, Answer<T>>, input: Input): Promise<T> {
    if (operation.kind === 'write') {
      await this.#mayWrite()
    } else if (this.inTransaction) {
      // `store.run` may first wake deferred issues, with a write that would wait for this very transaction.
      const lane = operation.isLong?.(input) ? 'long' : 'quick'
      return resultOf(
        operation,
        await this.store.read((reader) => operation.run(reader, input), { lane, asFound: true }),
      )
    }
    return resultOf(operation, await this.store.run(operation, input))
  }

  /** For a task of `use`. */
  async transact<T>(
    { command, timeoutMs }: { command: string; timeoutMs: number },
    callback: (perform: Perform, id: string) => T | PromiseLike<T>,
  ): Promise<T> {
    const scope = new TransactionScope(this.database)
    await this.#mayWrite()
    return this.store.write({
      command,
      alone: true,
      async apply(write) {
        const transaction = new OpenTransaction(write, timeoutMs)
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
    this.#closing ??= Promise.allSettled([...this.#running, this.#stopMaintenance?.()]).then(() =>
      this.store.close(),
    )
    return this.#closing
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
