import { writeFile } from 'node:fs/promises'
import { generate, outputFolder } from './generate.ts'

for (const [name, source] of Object.entries(await generate())) {
  await writeFile(new URL(name, outputFolder), source)
}
