import { readdir, readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { generate, outputFolder } from './generate.ts'

test('the committed contract is what the spec generates', async () => {
  const fresh = await generate()
  expect((await readdir(outputFolder)).sort()).toEqual(Object.keys(fresh).sort())
  for (const [name, source] of Object.entries(fresh)) {
    const committed = await readFile(new URL(name, outputFolder), 'utf8')
    expect(committed === source, `${name} is stale: run \`npx tsx tools/codegen/main.ts\``).toBe(true)
  }
})
