import { join } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
import { entries } from './bundles.ts'
import { type Output, root } from './output.ts'

/** One declaration file for an export. Users have none of our development packages, so it imports none. */
export async function bundleDeclarations(name: 'client' | 'core'): Promise<Output> {
  const bundle = await rollup({
    input: join(root, entries[name]),
    external: /^node:/,
    plugins: [
      dts({
        tsconfig: join(root, 'tsconfig.json'),
        compilerOptions: { incremental: false },
        respectExternal: true,
      }),
    ],
    onwarn(warning) {
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message)
    },
  })
  const { output } = await bundle.generate({ format: 'es' })
  await bundle.close()
  return { name: `${name}.d.mts`, text: output[0].code }
}
