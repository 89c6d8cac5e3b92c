import { StrandError } from '@strand/common'
import type { Engine, Transaction } from '../../db/engine.ts'
import { compile, db } from '../../db/query.ts'
import type { TableName, WorkspaceState } from '../../db/schema.ts'
import { BUILT_IN_TYPES } from '../../model/settings/vocabulary.ts'
import { storeSetting } from '../../subjects/settings/stored.ts'
import { liftFence, raiseFence } from '../../transactions/fence.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { Store, StoreOptions } from '../../transactions/store.ts'
import type { Write } from '../../transactions/write.ts'
import { type DatabaseOptions, openStore } from './open-store.ts'

/** Webhooks' secrets go with a workspace that moves, and into no backup. */
export type CopiedRows = Record<Exclude<TableName, 'format' | 'workspace' | 'webhook_secrets'>, number>

// Typed so that a new table cannot be forgotten here.
const NONE_COPIED: Readonly<CopiedRows> = {
  issues: 0,
  labels: 0,
  metadata_values: 0,
  edges: 0,
  comments: 0,
  id_counters: 0,
  settings: 0,
  memories: 0,
  former_ids: 0,
  former_memories: 0,
  history: 0,
  activity: 0,
  deleted_issues: 0,
  journal: 0,
  journal_moves: 0,
  consumers: 0,
  webhooks: 0,
  changes: 0,
  audit_streams: 0,
  audit_events: 0,
  audit_fields: 0,
  idempotency: 0,
  // Before the pieces, which refer to them.
  series: 0,
  pieces: 0,
  tokens: 0,
  sync_files: 0,
  redactions: 0,
  sync_lines: 0,
  sync_links: 0,
  sync_conflicts: 0,
  sync_moves: 0,
}

export const COPIED_TABLES = Object.keys(NONE_COPIED) as readonly (keyof CopiedRows)[]

/**
 * Copies a workspace row for row into a database that holds none, in one transaction. The copy keeps the
 * project id and every position, so consumers carry on where they were. The source is fenced first, so that
 * no write falls between, even if this process dies.
 */
export async function copyWorkspace(source: Store, destination: DatabaseOptions): Promise<CopiedRows> {
  const target = await openStore({ ...destination, create: true })
  try {
    await target.read(async ({ state }) => requireVacant(target.engine, state), { asFound: true })
    await source.write({ command: 'config.set', apply: (write) => storeFileSettings(write, source.options) })
    await raiseFence(source, `schema ${target.engine.database}`)
    return await source
      .read((reader) => moveInto(target.engine, reader), { lane: 'long', asFound: true, evenIfMoved: true })
      .catch(async (error: unknown) => {
        // The copy may be there, and in use already.
        if (!(error instanceof StrandError && error.code === 'commit_unknown')) await liftFence(source)
        throw error
      })
  } finally {
    await target.close()
  }
}

function requireVacant(engine: Engine, state: WorkspaceState | undefined): void {
  if (state?.change_head === 0) return
  throw new StrandError(
    'already_exists',
    `${engine.database} holds a workspace already. Choose another schema.`,
  )
}

/** The copy will not read `config.yaml`, so what that adds to the vocabulary moves into the database. */
async function storeFileSettings(write: Write, { fileSettings = {} }: StoreOptions): Promise<void> {
  const { types, infraTypes } = write.settings
  const customTypes = [...types].filter((type) => !BUILT_IN_TYPES.includes(type))
  if (fileSettings.customTypes) await storeSetting(write, 'types.custom', JSON.stringify(customTypes))
  if (fileSettings.infraTypes) await storeSetting(write, 'types.infra', JSON.stringify([...infraTypes]))
}

/** Fills an empty database from a snapshot, in one transaction. */
export function copyInto(engine: Engine, source: Reader): Promise<CopiedRows> {
  return fill(engine, stateOfCopy(source), (target) => copyTables(source, target))
}

function moveInto(engine: Engine, source: Reader): Promise<CopiedRows> {
  return fill(engine, stateOfCopy(source), async (target) => {
    for await (const rows of source.stream(db.selectFrom('webhook_secrets').selectAll()))
      await target.insert('webhook_secrets', rows)
    return copyTables(source, target)
  })
}

export function stateOfCopy({ state, journalSettings }: Reader): WorkspaceState {
  // They may have come from config.yaml, which the copy will not read.
  return { ...state, moved_to: null, journal_settings: JSON.stringify(journalSettings) }
}

export async function fill<T>(
  engine: Engine,
  state: WorkspaceState,
  insertRows: (target: Transaction) => Promise<T>,
): Promise<T> {
  const { compiler } = engine.dialect
  const transaction = await engine.beginWrite('long')
  try {
    requireVacant(engine, transaction.state)
    const result = await insertRows(transaction)
    await transaction.send(compile(db.updateTable('workspace').set(state), compiler))
    await transaction.commit()
    return result
  } finally {
    await transaction.rollback()
  }
}

export async function copyTables(source: Reader, target: Pick<Transaction, 'insert'>): Promise<CopiedRows> {
  const copied = { ...NONE_COPIED }
  for (const table of COPIED_TABLES) {
    for await (const rows of source.stream(db.selectFrom(table).selectAll())) {
      await target.insert(table, rows)
      copied[table] += rows.length
    }
  }
  return copied
}
