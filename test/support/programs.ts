import { copyFile, mkdir, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { distDir, tempDir } from './strand.ts'

/** A folder whose programs can import the build under test as `strand/core` and `strand/client`. */
export async function projectUsingStrand(): Promise<string> {
  const project = await tempDir()
  const installed = join(project, 'node_modules/strand')
  await mkdir(installed, { recursive: true })
  await copyFile(join(import.meta.dirname, '../../package.json'), join(installed, 'package.json'))
  await symlink(distDir, join(installed, 'dist'))
  return project
}
