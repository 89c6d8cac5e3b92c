import { randomUUID } from 'node:crypto'
import { type FileHandle, open, unlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'

/** Batches wait here, on disk, until their consumer is ready for them. */
export class Spool<T> {
  readonly #sizes: number[] = []

  private constructor(private readonly file: FileHandle) {}

  static async create<T>(): Promise<Spool<T>> {
    const path = join(tmpdir(), `strand-spool-${randomUUID()}`)
    const file = await open(path, 'ax+', 0o600)
    // With no name, it cannot outlive a process that is killed.
    await unlink(path)
    return new Spool(file)
  }

  async append(batch: T): Promise<void> {
    const bytes = serialize(batch)
    this.#sizes.push(bytes.length)
    await this.file.appendFile(bytes)
  }

  async *batches(): AsyncGenerator<T> {
    let position = 0
    for (const size of this.#sizes) {
      const { buffer, bytesRead } = await this.file.read(Buffer.allocUnsafe(size), 0, size, position)
      position += size
      yield deserialize(buffer.subarray(0, bytesRead))
    }
  }

  close(): Promise<void> {
    return this.file.close()
  }
}
