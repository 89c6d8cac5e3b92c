import { basename } from 'node:path'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { type Output, root } from './output.ts'

export const entries = {
  client: 'packages/client/src/index.ts',
  common: 'packages/common/src/index.ts',
  core: 'packages/library/src/index.ts',
  server: 'packages/server/src/index.ts',
  'read-thread': 'packages/core/src/db/sqlite/read-thread.mjs',
  'write-thread': 'packages/core/src/db/sqlite/write-thread.mjs',
} as const

/** SQLite's is loaded by a name that is chosen at run time, which the bundler leaves alone. */
const DRIVERS = ['pg']

export const forNode: BuildOptions = {
  platform: 'node',
  target: 'node20.19',
  external: DRIVERS,
  splitting: true,
  // Bundled CommonJS packages call `require`, which an ES module lacks.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
}

/** The browser platform makes an import of a Node module a build error. */
const forEveryRuntime: BuildOptions = { platform: 'browser', target: 'es2022' }

/** So that an error or an exact number is of one class, whichever export it came through. */
const sharingCommon: Plugin = {
  name: 'common',
  setup: (build) =>
    build.onResolve({ filter: /^@strand\/common$/ }, () => ({ path: './common.mjs', external: true })),
}

export async function bundleExports(): Promise<Output[]> {
  const plugins = [sharingCommon]
  const { core, server } = entries
  const bundles = await Promise.all([
    bundle('common', entries.common, forEveryRuntime),
    bundle('client', entries.client, { ...forEveryRuntime, plugins }),
    // Together, since the server works on the library's open workspaces. Hono is the host program's own.
    bundle('core', core, {
      ...forNode,
      plugins,
      entryPoints: { core, server },
      external: [...DRIVERS, 'hono'],
    }),
    bundle('read-thread', entries['read-thread'], forNode),
    bundle('write-thread', entries['write-thread'], forNode),
  ])
  return bundles.flat()
}

/** The SDK as one file. */
export function bundleClientAlone(): Promise<Output[]> {
  return bundle('client', entries.client, forEveryRuntime)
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
