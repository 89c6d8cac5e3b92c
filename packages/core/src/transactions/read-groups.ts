import { setImmediate as nextTurn } from 'node:timers/promises'
import { stringifyJson } from '@strand/common'
import { whileMoreArrive } from './gather.ts'
import type { ReadOperation } from './operation.ts'
import type { Reader } from './reader.ts'

const MAX_GROUP_READS = 32

type WithSnapshot = (read: (reader: Reader) => Promise<unknown>) => Promise<unknown>

interface Member {
  readonly operation: ReadOperation<unknown, unknown>
  readonly input: string
  readonly answer: Promise<unknown>
}

interface Group {
  readonly snapshot: Promise<Reader>
  readonly members: Member[]
  /** Twins too. */
  readonly arrivals: { count: number }
}

/**
 * Quick reads that arrive together share a snapshot, and identical ones share their answer. The snapshot
 * is taken only once the last of them has arrived, so none misses a write that was answered before it came.
 */
export class ReadGroups {
  #gathering: Group | undefined
  readonly #running = new Set<Promise<unknown>>()

  constructor(private readonly withSnapshot: WithSnapshot) {}

  join<Input, Output>(
    operation: ReadOperation<Input, unknown>,
    input: Input,
    read: (reader: Reader) => Promise<Output>,
  ): Promise<Output> {
    const text = stringifyJson(input)
    if (!this.#gathering || this.#gathering.members.length >= MAX_GROUP_READS)
      this.#gathering = this.#gather()
    this.#gathering.arrivals.count++
    const twin = this.#gathering.members.find((each) => each.operation === operation && each.input === text)
    if (twin) return twin.answer as Promise<Output>

    const answer = this.#gathering.snapshot.then(read)
    this.#gathering.members.push({ operation, input: text, answer })
    return answer
  }

  async drain(): Promise<void> {
    await Promise.all(this.#running)
  }

  #gather(): Group {
    const members: Member[] = []
    const arrivals = { count: 0 }
    const snapshot = new Promise<Reader>((resolve, reject) => {
      const running = nextTurn()
        .then(() => whileMoreArrive(() => arrivals.count, MAX_GROUP_READS))
        .then(() => {
          if (this.#gathering?.members === members) this.#gathering = undefined
          return this.withSnapshot((reader) => {
            resolve(reader)
            return Promise.allSettled(members.map(({ answer }) => answer))
          })
        })
        .catch(reject)
        .finally(() => this.#running.delete(running))
      this.#running.add(running)
    })
    return { snapshot, members, arrivals }
  }
}
