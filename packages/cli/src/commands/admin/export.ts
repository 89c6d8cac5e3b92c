import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { Client, Input } from '@strand/client'
import { BD_TITLE_BYTES, DATABASE_FILE, exportWorkspace, replaceFile, requireReplaceable } from '@strand/core'
import type { Command } from 'commander'
import type { Context } from '../../context.ts'
import { CommandError } from '../../failure.ts'
import { aheadOfReader } from '../../output/ahead-of-reader.ts'
import { oneLine, plural } from '../../output/text.ts'
import { exitOnStopSignal } from '../../signals.ts'

interface ExportFlags {
  output?: string
  force?: boolean
  all?: boolean
  includeInfra?: boolean
  includeMemories?: boolean
}

export function defineExport(command: Command, context: Context): void {
  command
    .option('-o, --output <file>', 'replace this file once the export is whole (default: stdout)')
    .option('--force', 'replace the file even if it holds work that this workspace lacks')
    .option('--all', 'leave nothing out: infrastructure, templates, ephemeral issues and memories too')
    .option('--include-infra', 'include the infrastructure types (agent, role, message)')
    .option('--include-memories', 'include the memories')
    .action(async ({ output = '-', force, all, includeInfra, includeMemories }: ExportFlags) => {
      const { out } = context
      const store = context.server === undefined ? await context.store() : undefined
      let lines = 0
      const longTitles: string[] = []
      const onLongTitle = (id: string): void => void longTitles.push(id)
      // A generator, so that no snapshot is taken unless the file could be opened.
      async function* chunks(): AsyncGenerator<string> {
        const options = { all, include_infra: includeInfra, include_memories: includeMemories }
        const source = store
          ? await store.run(exportWorkspace, { ...options, onLongTitle })
          : fromServer(await context.client(), options, onLongTitle)
        for await (const chunk of source) {
          for (let at = chunk.indexOf('\n'); at >= 0; at = chunk.indexOf('\n', at + 1)) lines++
          yield chunk
        }
        if (longTitles.length === 0) return
        out.warn(
          oneLine(
            `bd's import refuses titles over ${BD_TITLE_BYTES} bytes. To move back, shorten those of: ${longTitles.join(', ')}`,
          ),
        )
      }
      if (output === '-') return out.stream(aheadOfReader(chunks()))

      refuseDatabaseFile(output)
      if (!force) await (store ? requireReplaceable(store, output) : requireVacant(output))
      exitOnStopSignal()
      await replaceFile(output, chunks())
      out.result({ output, lines }, () => out.say(`Exported ${plural(lines, 'line')} to ${output}`))
    })
}

async function* fromServer(
  client: Client,
  options: Input<'getExport'>,
  onLongTitle: (id: string) => void,
): AsyncGenerator<string> {
  for await (const { text, long_titles } of client.getExport(options)) {
    if (text) yield text
    for (const id of long_titles ?? []) onLongTitle(id)
  }
}

/** Only the database can tell whether a file holds work that it lacks. */
function requireVacant(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found?.isFile() || found.size === 0) return
  throw new CommandError(
    'already_exists',
    `${path} may hold work that the server lacks. Add --force to replace it`,
  )
}

function refuseDatabaseFile(path: string): void {
  const name = basename(existsSync(path) ? realpathSync(path) : path).replace(/-(wal|shm)$/, '')
  if (name === DATABASE_FILE)
    throw new CommandError('invalid_argument', `${path} is a Strand database. Choose another file.`)
}
