import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root: string = fileURLToPath(new URL('../..', import.meta.url))

/** A built file. Node's all sit in one folder, because a chunk finds the worker and the board beside itself. */
export interface Output {
  readonly name: string
  readonly text: string | Uint8Array
}

export async function copyOf(dir: string, name: string): Promise<Output> {
  return { name, text: await readFile(join(root, dir, name), 'utf8') }
}

export async function writeOutputs(dir: string, outputs: readonly Output[]): Promise<void> {
  for (const { name, text } of outputs) {
    const path = join(dir, name)
    const isProgram = typeof text === 'string' && text.startsWith('#!')
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text, { mode: isProgram ? 0o755 : 0o644 })
  }
}
