import { randomUUID } from 'node:crypto'
import { StrandError } from '@strand/common'
import type { Dialect, Engine, Transaction } from './engine.ts'
import { initial } from './migrations/001-initial.ts'
import { second } from './migrations/002-custody.ts'
import { third } from './migrations/003-speed.ts'
import { compile, db } from './query.ts'

/** Format version N is the result of the first N. A released migration is never edited. */
const MIGRATIONS: readonly ((dialect: Dialect) => string[])[] = [initial, second, third]

export const FORMAT_VERSION: number = MIGRATIONS.length

/** Brings the database to the current format, and says if it had an older one. `create` sets an empty one up. */
export async function migrate(engine: Engine, { create }: { create: boolean }): Promise<boolean> {
  const reading = await engine.beginRead('quick')
  const found = await readVersion(engine, reading).finally(() => reading.rollback())
  if (found === FORMAT_VERSION) return false
  if (found === 0 && !create) {
    throw new StrandError('no_workspace', 'This database holds no workspace. Run `strand init` first.')
  }
  if (engine.readOnly) {
    throw new StrandError(
      'read_only',
      `This workspace has format ${found}, and a read-only process may not upgrade it to format ${FORMAT_VERSION}. ` +
        'Open it for writing once, as `strand doctor` does.',
    )
  }

  const transaction = await engine.beginMigration()
  try {
    // Another process may have migrated while we waited for the lock.
    await upgrade(engine, transaction, await readVersion(engine, transaction))
    await transaction.commit()
    return found > 0
  } finally {
    await transaction.rollback()
  }
}

async function upgrade({ dialect }: Engine, transaction: Transaction, from: number): Promise<void> {
  const statements = MIGRATIONS.slice(from).flatMap((migration) => migration(dialect))
  if (from === 0) statements.unshift('create table format (version integer not null)')
  for (const sql of [...statements, 'delete from format']) await transaction.run({ sql, parameters: [] })
  await transaction.insert('format', [{ version: FORMAT_VERSION }])
  if (from === 0) await transaction.insert('workspace', [{ project_id: randomUUID() }])
}

async function readVersion({ dialect }: Engine, transaction: Transaction): Promise<number> {
  const tables = await transaction.run({ sql: dialect.findTable('format'), parameters: [] })
  if (tables.length === 0) return 0
  const query = compile(db.selectFrom('format').select('version'), dialect.compiler)
  const [{ version } = { version: 0 }] = await transaction.run<{ version: number }>(query)
  if (version > FORMAT_VERSION) {
    throw new StrandError(
      'unsupported_format',
      `This workspace has format ${version}, and this Strand reads up to format ${FORMAT_VERSION}. Upgrade Strand.`,
    )
  }
  return version
}
