import { listAuditStreams, requireName } from '../audit/streams.ts'
import { getDataVersion, readMutationJournal } from '../changes/page.ts'
import type { Store } from '../store/store.ts'
import { AuditStreams } from './audit.ts'
import { callable, integer, listOf, record, text } from './check.ts'
import { bindOperations } from './operations.ts'
import { requireFit } from './perform.ts'
import { Session } from './session.ts'
import type { BatchStep, Transaction, Workspace } from './types/workspace.ts'

/** Half of the time for which other writers wait for the lock. */
const DEFAULT_TIMEOUT_MS = 5000
const MAX_BATCH_STEPS = 100_000

const checkOptions = record({}, { timeoutMs: integer(1, 600_000), command: text })
const checkSteps = listOf(callable<BatchStep>, 0, MAX_BATCH_STEPS)

export function workspaceOver(store: Store, onError: (error: unknown) => void): Workspace {
  const session = new Session(store, onError)
  const streams = new AuditStreams(session)

  async function transact<T>(callback: BatchStep<T>, options: unknown, defaultCommand: string): Promise<T> {
    callable(callback, 'callback')
    const { timeoutMs = DEFAULT_TIMEOUT_MS, command = defaultCommand } = requireFit(checkOptions(options))
    requireName('command', command)
    return session.use(() =>
      session.transact({ command, timeoutMs }, (perform, id) =>
        callback({ ...bindOperations(perform), id, with: (stream) => streams.writerIn(perform, stream) }),
      ),
    )
  }

  async function batch(steps: unknown, options: unknown): Promise<unknown[]> {
    const checked = checkSteps(steps, 'steps')
    const inOrder = async (tx: Transaction): Promise<unknown[]> => {
      const results = []
      for (const step of checked) results.push(await step(tx))
      return results
    }
    return transact(inOrder, options, 'workspace.batch')
  }

  // By the number of arguments, so that a name which is undefined by mistake does not read every stream.
  const events = (...args: unknown[]): unknown =>
    args.length > 0 ? streams.open(args[0], args[1]) : streams.reader()

  return {
    ...bindOperations(session.perform),
    tx: (callback, options) => transact(callback, options, 'workspace.tx'),
    batch: batch as Workspace['batch'],
    events: events as Workspace['events'],
    listAuditStreams: () => streams.read(() => session.run(listAuditStreams, {})),
    readMutationJournal: (cursor, limit) => streams.read(() => readMutationJournal(store, cursor, limit)),
    getDataVersion: () => streams.read(() => getDataVersion(store)),
    close: () => session.close(),
  }
}
