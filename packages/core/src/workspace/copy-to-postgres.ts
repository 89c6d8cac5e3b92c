import { StrandError } from '../errors.ts'
import { type CopiedRows, copyWorkspace } from '../store/copy.ts'
import { databaseUrl, openWorkspaceStore, schemaName, type WorkspaceOptions } from './open.ts'

/** Copies the `.beads` folder's SQLite workspace to the PostgreSQL that these options would otherwise open. */
export async function copyToPostgres(options: WorkspaceOptions): Promise<CopiedRows> {
  const url = databaseUrl(options)
  if (!url) {
    const advice = 'Give --database, or set STRAND_DATABASE_URL.'
    throw new StrandError('invalid_argument', `No PostgreSQL to copy to is named. ${advice}`)
  }
  const destination = { url, schema: schemaName(options) }
  const env = { ...(options.env ?? process.env), STRAND_DATABASE_URL: undefined }
  const source = await openWorkspaceStore({ ...options, database: undefined, env })
  return copyWorkspace(source, destination).finally(() => source.close())
}
