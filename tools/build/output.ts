import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root: string = fileURLToPath(new URL('../..', import.meta.url))

/** A built file. They all sit in one flat folder, because core finds its worker beside its own chunk. */
export interface Output {
  readonly name: string
  readonly text: string
}

export async function copyOf(dir: string, name: string): Promise<Output> {
  return { name, text: await readFile(join(root, dir, name), 'utf8') }
}

export async function writeOutputs(dir: string, outputs: readonly Output[]): Promise<void> {
  await mkdir(dir, { recursive: true })
  for (const { name, text } of outputs) {
    await writeFile(join(dir, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}
