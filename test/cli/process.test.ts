// What only a real process shows: its pipes, and what it loads.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commandGroups } from '../../packages/cli/src/commands/index.ts'
import { runStrand, spawnStrand, strandOutput, tempWorkspace } from '../support/strand.ts'

test('a body comes from a pipe, and a reader that leaves early is no error', async () => {
  const workspace = await tempWorkspace()
  const input = 'A line of the body.\n'.repeat(50_000)
  await strandOutput(['create', 'Long', '--id', 'st-a', '--body-file', '-'], { ...workspace, input })

  const whole = await strandOutput(['show', 'a', '--json'], workspace)
  expect(JSON.parse(whole)[0].description === input).toBe(true)
  for (const flags of [[], ['--json']]) {
    const { child, exited } = spawnStrand(['show', 'a', ...flags], workspace)
    child.stdout.once('data', () => child.stdout.destroy())
    expect(await exited).toMatchObject({ code: 0, stderr: '' })
  }
})

const REPORT_LOADED = `
  const vm = require('node:vm')
  const loaded = { workers: 0, bytecodeRejected: 'none was offered' }
  vm.Script = class extends vm.Script {
    constructor(...args) {
      super(...args)
      loaded.bytecodeRejected = this.cachedDataRejected
    }
  }
  process.on('worker', () => loaded.workers++)
  process.on('exit', () => {
    const files = Object.keys(require.cache).filter((file) => /strand-\\w+\\.cjs$|node_modules.pg/.test(file))
    const hasFetch = process.moduleLoadList.some((name) => name.includes('undici'))
    console.error(JSON.stringify({ ...loaded, files, hasFetch }))
  })`

test('ready starts from bytecode, with no worker, no fetch and no large library', async () => {
  const { cwd } = await tempWorkspace()
  writeFileSync(join(cwd, 'report.cjs'), REPORT_LOADED)
  const env = { NODE_OPTIONS: '--require ./report.cjs' }
  const { stdout, stderr } = await runStrand(['ready', '--json'], { cwd, env })
  expect(stdout).toBe('[]\n')
  expect(JSON.parse(stderr)).toEqual({ workers: 0, bytecodeRejected: false, files: [], hasFetch: false })

  const fromSource = { cwd, env: { NODE_OPTIONS: '--enable-source-maps' } }
  expect(await strandOutput(['ready', '--json'], fromSource)).toBe('[]\n')
})

test('the manual lists every command', () => {
  const manual = readFileSync(join(import.meta.dirname, '../../docs/cli.md'), 'utf8')
  const names = Object.values(commandGroups).flatMap((table) => Object.keys(table))
  expect(names.filter((name) => !new RegExp(`^\\|.*\`${name}[ \`]`, 'm').test(manual))).toEqual([])
})
