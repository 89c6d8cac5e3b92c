import { basename } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { type Output, root } from './output.ts'

export const entries = {
  client: 'packages/client/src/index.ts',
  core: 'packages/core/src/public.ts',
  'read-thread': 'packages/core/src/storage/sqlite/read-thread.mjs',
} as const

export const forNode: BuildOptions = {
  platform: 'node',
  target: 'node20.19',
  external: ['better-sqlite3', 'pg'],
  splitting: true,
  // Bundled CommonJS packages call `require`, which an ES module lacks.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
}

export async function bundleCore(): Promise<Output[]> {
  return [
    ...(await bundle('core', entries.core, forNode)),
    ...(await bundle('read-thread', entries['read-thread'], forNode)),
  ]
}

/** One file for every runtime. The browser platform makes an import of a Node module a build error. */
export function bundleClient(): Promise<Output[]> {
  return bundle('client', entries.client, { platform: 'browser', target: 'es2022' })
}

/** Without an `entry`, the options give the source as `stdin`. */
export async function bundle(
  name: string,
  entry: string | undefined,
  options: BuildOptions,
): Promise<Output[]> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    ...(entry ? { entryPoints: { [name]: entry }, outdir: 'dist' } : { outfile: `dist/${name}.cjs` }),
    chunkNames: `${name}-[name]-[hash]`,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    // jsonc-parser's `main` is a UMD file whose own requires a bundler cannot follow.
    mainFields: ['module', 'main'],
    ...options,
    write: false,
  })
  return outputFiles.map(({ path, text }) => ({ name: basename(path), text }))
}
