import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'

/** What bd has left in a `.beads` folder. */
export interface BdData {
  /** Where bd writes its export, from the current folder. */
  exportFile: string
  hasExport: boolean
  /** Dolt's folder or server, or the SQLite file of older releases. */
  database?: 'dolt' | 'sqlite'
  /** Also true in a fresh clone, to which git brings none of Dolt's data. */
  usesDolt: boolean
}

export function findBdData(beadsDir: string): BdData {
  const names = existsSync(beadsDir) ? readdirSync(beadsDir) : []
  const metadata = names.includes('metadata.json')
    ? readFileSync(join(beadsDir, 'metadata.json'), 'utf8')
    : ''
  const hasDolt =
    names.includes('dolt') ||
    names.includes('embeddeddolt') ||
    /"dolt_mode"\s*:\s*"[^"]*server"/.test(metadata)
  const hasSqlite = names.some((name) => name.endsWith('.db'))
  return {
    exportFile: relative('.', join(beadsDir, 'issues.jsonl')),
    hasExport: names.includes('issues.jsonl'),
    database: hasDolt ? 'dolt' : hasSqlite ? 'sqlite' : undefined,
    usesDolt: hasDolt || /"(backend|database)"\s*:\s*"dolt"/.test(metadata),
  }
}
