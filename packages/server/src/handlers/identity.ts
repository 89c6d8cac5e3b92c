import { dirname } from 'node:path'
import { behaviours, type Operation, type OperationId, operationTable } from '@strand/contract'
import { toJson } from '@strand/core'
import type { Handlers } from './handler.ts'

/** The release of bd whose wire the server matches. */
const BD_VERSION = '1.1.0'

/** In the spec, but not honoured by any handler yet. */
const UNSERVED_BEHAVIOURS: readonly string[] = ['issues.claimNext.wait']

function capabilities(handlers: Handlers): string[] {
  const operations = Object.keys(handlers).map((id): Operation => operationTable[id as OperationId])
  const served = behaviours.filter((token) => !UNSERVED_BEHAVIOURS.includes(token))
  return [...operations.flatMap(({ capability }) => capability ?? []), ...served].sort()
}

export const identityHandlers = {
  health: async () => toJson({ status: 'ok' as const }),

  async getContext(_input, { store, edge }) {
    const { beadsDir = '' } = store.options
    return toJson({
      api_version: 'v0',
      bd_version: BD_VERSION,
      schema_version: 1,
      backend: store.engine.name,
      dolt_mode: store.engine.name === 'sqlite' ? 'embedded' : 'server',
      database: store.engine.database,
      beads_dir: beadsDir,
      repo_root: beadsDir && dirname(beadsDir),
      project_id: store.projectId,
      capabilities: capabilities(edge.handlers),
    })
  },
} satisfies Handlers
