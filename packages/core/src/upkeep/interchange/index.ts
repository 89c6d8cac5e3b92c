export { autoExport, startAutoExport } from './auto-export.ts'
export { BD_TITLE_BYTES, type ExportOptions, exportWorkspace } from './export.ts'
export type { ImportOptions, ImportProgress, ImportSource, PreparedImport } from './prepare.ts'
export type { ImportReport } from './report.ts'

import type { Store } from '../../transactions/store.ts'
import type { ImportOptions, ImportSource, PreparedImport } from './prepare.ts'
import type { Spool } from './spool.ts'

/** Reads and checks the whole input, and takes no lock. Close the result. */
export async function prepareImport(source: ImportSource, options?: ImportOptions): Promise<PreparedImport> {
  const { PreparedImport } = await import('./prepare.ts')
  return PreparedImport.from(source, options)
}

/** Refuses if an export over this file would erase work that the workspace has not taken in. */
export async function requireReplaceable(store: Store, path: string): Promise<void> {
  await (await import('./overwrite.ts')).requireReplaceable(store, path)
}

export async function createSpool<T>(): Promise<Spool<T>> {
  return (await import('./spool.ts')).Spool.create()
}
