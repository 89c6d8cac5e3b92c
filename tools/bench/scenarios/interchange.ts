import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Stage } from '../stage.ts'
import { millisecondsFor } from '../statistics.ts'
import type { Row } from './scenario.ts'

/** Imports the sample into the empty workspace and exports it, beside a pass that only parses its lines. */
export async function interchange(stage: Stage): Promise<Row[]> {
  const parse = await millisecondsFor(async () => {
    for await (const line of createInterface(createReadStream(stage.file))) JSON.parse(line)
  })
  const passes = {
    parse,
    import: await millisecondsFor(() => stage.run('import', stage.file)),
    export: await millisecondsFor(() => stage.run('export', '--all')),
  }
  return Object.entries(passes).map(([pass, ms]) => ({ pass, seconds: ms / 1000, times: ms / parse }))
}
