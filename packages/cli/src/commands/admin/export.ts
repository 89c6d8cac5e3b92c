import { existsSync, realpathSync } from 'node:fs'
import { basename } from 'node:path'
import { DATABASE_FILE, exportWorkspace, replaceFile } from '@strand/core'
import type { Command } from 'commander'
import type { Context } from '../../context.ts'
import { CommandError } from '../../failure.ts'
import { plural } from '../../output/text.ts'
import { exitOnStopSignal } from '../../signals.ts'

interface ExportFlags {
  output?: string
  all?: boolean
  includeInfra?: boolean
  includeMemories?: boolean
}

export function defineExport(command: Command, context: Context): void {
  command
    .option('-o, --output <file>', 'replace this file once the export is whole (default: stdout)')
    .option('--all', 'leave nothing out: infrastructure, templates, ephemeral issues and memories too')
    .option('--include-infra', 'include the infrastructure types (agent, role, message)')
    .option('--include-memories', 'include the memories')
    .action(async ({ output = '-', all, includeInfra, includeMemories }: ExportFlags) => {
      const { out } = context
      const store = await context.store()
      let lines = 0
      // A generator, so that no snapshot is taken unless the file could be opened.
      async function* chunks(): AsyncGenerator<string> {
        const options = { all, include_infra: includeInfra, include_memories: includeMemories }
        for await (const chunk of await store.run(exportWorkspace, options)) {
          for (let at = chunk.indexOf('\n'); at >= 0; at = chunk.indexOf('\n', at + 1)) lines++
          yield chunk
        }
      }
      if (output === '-') return out.stream(chunks())

      refuseDatabaseFile(output)
      exitOnStopSignal()
      await replaceFile(output, chunks())
      out.result({ output, lines }, () => out.say(`Exported ${plural(lines, 'line')} to ${output}`))
    })
}

function refuseDatabaseFile(path: string): void {
  const name = basename(existsSync(path) ? realpathSync(path) : path).replace(/-(wal|shm)$/, '')
  if (name === DATABASE_FILE)
    throw new CommandError('invalid_argument', `${path} is a Strand database. Choose another file.`)
}
