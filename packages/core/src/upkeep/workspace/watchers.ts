import { chmodSync, existsSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from './files.ts'
import { keptFile } from './kept-files.ts'
import { HOME } from './shelter.ts'

// bd's tools, such as beads-ui, watch a `*.db` in `.beads`, or else the folder if it has a `metadata.json`.

export async function makeWatchable(beadsDir: string): Promise<void> {
  const file = keptFile(beadsDir, 'metadata.json')
  if (!existsSync(file) && bdDatabases(beadsDir).length === 0)
    await replaceFile(file, '{ "tracker": "strand" }\n')
}

/** Returns what to call after each commit. SQLite's own files lie too deep for a watcher to see a read. */
export function watcherSignal(beadsDir: string): () => void {
  const databases = bdDatabases(beadsDir)
  const home = join(beadsDir, HOME)
  return () => {
    try {
      const now = new Date()
      utimesSync(home, now, now)
      // Setting the mode that it has raises an event, and leaves bd's file and its time as they were.
      for (const file of databases) chmodSync(file, statSync(file).mode)
    } catch {
      // The write has committed, and must not fail for want of a refresh.
    }
  }
}

function bdDatabases(beadsDir: string): string[] {
  return readdirSync(beadsDir)
    .filter((name) => name.endsWith('.db'))
    .map((name) => join(beadsDir, name))
}
