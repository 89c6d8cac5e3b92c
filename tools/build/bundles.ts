import { basename } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { type Output, root } from './output.ts'

export const entries = {
  strand: 'packages/cli/src/main.ts',
  client: 'packages/client/src/index.ts',
  core: 'packages/core/src/public.ts',
  'read-thread': 'packages/core/src/storage/sqlite/read-thread.mjs',
} as const

const forNode: BuildOptions = {
  platform: 'node',
  target: 'node20.19',
  external: ['better-sqlite3', 'pg'],
  splitting: true,
  // Bundled CommonJS packages call `require`, which an ES module lacks.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
}

/** Minified, because parsing is much of a short command's time. `--enable-source-maps` restores names. */
export function bundleCommand(): Promise<Output[]> {
  return bundle('strand', { ...forNode, minify: true, sourcemap: true, sourcesContent: false })
}

export async function bundleCore(): Promise<Output[]> {
  return [...(await bundle('core', forNode)), ...(await bundle('read-thread', forNode))]
}

/** One file for every runtime. The browser platform makes an import of a Node module a build error. */
export function bundleClient(): Promise<Output[]> {
  return bundle('client', { platform: 'browser', target: 'es2022' })
}

async function bundle(name: keyof typeof entries, options: BuildOptions): Promise<Output[]> {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: { [name]: entries[name] },
    chunkNames: `${name}-[name]-[hash]`,
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    // jsonc-parser's `main` is a UMD file whose own requires a bundler cannot follow.
    mainFields: ['module', 'main'],
    write: false,
  })
  return outputFiles.map(({ path, text }) => ({ name: basename(path), text }))
}
