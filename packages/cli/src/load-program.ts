// Compiling the program takes longer than running a short command, so the build saves V8's bytecode for it.
import Module, { createRequire } from 'node:module'
import type { Script } from 'node:vm'

type Program = typeof import('./program.ts')

export const PROGRAM_FILE = 'strand-program.cjs'
export const BYTECODE_FILE = `strand-program-${process.versions.v8.split('-')[0]}.bytecode`

// An import of a built-in module reads all of its members, which loads more of Node than a command uses.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs')
const { fileURLToPath } = process.getBuiltinModule('node:url')
const vm = process.getBuiltinModule('node:vm')

/** The program that was built into `folder`. */
export function loadProgram(folder: URL): Program {
  const bytecode = new URL(BYTECODE_FILE, folder)
  if (existsSync(bytecode) && !process.sourceMapsEnabled)
    return compileProgram(folder, readFileSync(bytecode)).program
    // It was built under another V8. Node 22 and later can keep bytecode themselves.
  ;(Module as { enableCompileCache?(): void }).enableCompileCache?.()
  return createRequire(folder)(`./${PROGRAM_FILE}`)
}

/** V8 ignores bytecode that does not fit it, and compiles the source instead. */
export function compileProgram(folder: URL, cachedData?: Buffer): { program: Program; script: Script } {
  const filename = fileURLToPath(new URL(PROGRAM_FILE, folder))
  const source = `(function(module,require,__filename){${readFileSync(filename, 'utf8')}\n})`
  const script = new vm.Script(source, { filename, cachedData })
  const module = { exports: {} as Program }
  script.runInThisContext()(module, createRequire(filename), filename)
  return { program: module.exports, script }
}
