import { randomUUID } from 'node:crypto'
import { type FileHandle, open, unlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'

/** Of the input. What is made of it takes about as much. */
const MAX_HELD_BYTES = 32 * 2 ** 20

/** Batches wait here until their consumer is ready: in memory, or all on disk once there are too many. */
export class Spool<T> {
  readonly #held: T[] = []
  #bytes = 0
  #file: FileHandle | undefined
  readonly #sizes: number[] = []

  constructor(private readonly maxHeldBytes: number = MAX_HELD_BYTES) {}

  /** A batch of unknown size goes to disk. */
  async append(batch: T, inputBytes: number = Number.POSITIVE_INFINITY): Promise<void> {
    this.#held.push(batch)
    this.#bytes += inputBytes
    if (this.#bytes <= this.maxHeldBytes) return
    this.#file ??= await namelessFile()
    for (const each of this.#held.splice(0)) {
      const bytes = serialize(each)
      this.#sizes.push(bytes.length)
      await this.#file.appendFile(bytes)
    }
  }

  /** A later pass may or may not see what an earlier one changed in a batch. */
  async *batches(): AsyncGenerator<T> {
    yield* this.#held
    let position = 0
    for (const size of this.#sizes) {
      const file = this.#file as FileHandle
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, position)
      position += size
      yield deserialize(buffer.subarray(0, bytesRead))
    }
  }

  async close(): Promise<void> {
    this.#held.length = 0
    await this.#file?.close()
  }
}

/** With no name, it cannot outlive a process that is killed. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `strand-spool-${randomUUID()}`)
  const file = await open(path, 'ax+', 0o600)
  await unlink(path)
  return file
}
