import type { Json } from '../model/answer.ts'
import type { ReadAhead } from './read-ahead.ts'
import type { Reader } from './reader.ts'
import type { Write } from './write.ts'

export interface ReadOperation<Input, Output> {
  readonly kind: 'read'
  /** Whether no index bounds the work, so that it must keep out of the way of other requests. See also `NotQuick`. */
  isLong?(input: Input): boolean
  /** The answer depends on deferrals that have come due, which are woken first. */
  readonly wakesDeferred?: boolean
  /** The same, for only some inputs. */
  wakesDeferredFor?(input: Input): boolean
  /** A long read may resolve to an async generator, which keeps the snapshot until it ends. Refuse before that. */
  run(reader: Reader, input: Input): Promise<Output>
}

/** Slow work that needs only a snapshot, which it gets from `read`. */
export type Preparation = (read: <T>(use: (reader: Reader) => Promise<T>) => Promise<T>) => Promise<void>

/** Thrown by a write that `mayYield`. It is undone, and runs again after the preparation. */
export class Unprepared extends Error {
  constructor(readonly prepare: Preparation) {
    super()
  }
}

export interface WriteOperation<Input, Output> {
  readonly kind: 'write'
  readonly command: string
  /** Off for a write that is harmless to repeat, and too frequent to keep a result for. */
  readonly keepsResult: boolean
  /** See `WriteJob`. */
  readonly alone: boolean
  /** See `WriteJob`. It must not throw. */
  foresee?(ahead: ReadAhead, input: Input): void
  run(write: Write, input: Input): Promise<Output>
}

export type Operation<Input, Output> = ReadOperation<Input, Output> | WriteOperation<Input, Output>

export function defineRead<Input, Output>(
  operation: Omit<ReadOperation<Input, Output>, 'kind'>,
): ReadOperation<Input, Output> {
  return { kind: 'read', ...operation }
}

export function defineWrite<Input, T>(
  command: string,
  run: (write: Write, input: Input) => Promise<Json<T>>,
  {
    keepsResult = true,
    alone = false,
    foresee,
  }: Partial<Pick<WriteOperation<Input, unknown>, 'keepsResult' | 'alone' | 'foresee'>> = {},
): WriteOperation<Input, Json<T>> {
  return { kind: 'write', command, keepsResult, alone, foresee, run }
}
