import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { sdk } from '../support/state.ts'
import { type CommandOptions, runStrand, tempWorkspace } from '../support/strand.ts'

const postgresUrl = process.env.STRAND_TEST_DATABASE_URL

/** Each makes a new workspace on its engine. */
export const engines = [
  { name: 'sqlite', newWorkspace: (env = {}) => tempWorkspace(env) },
  {
    name: 'postgres',
    newWorkspace: (env = {}) =>
      tempWorkspace({
        ...env,
        STRAND_DATABASE_URL: postgresUrl,
        STRAND_DATABASE_SCHEMA: `test_${randomUUID().replaceAll('-', '')}`,
      }),
  },
].slice(0, postgresUrl ? 2 : 1)

export const SEED = Number(process.env.STRAND_SEED ?? 7)

/** Whole numbers below a bound, the same ones for the same seed. */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1)
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
}

export const range = (length: number) => Array.from({ length }, (_, index) => index)

export const task = (title: string, more = {}) => ({ actor: 'planner', title, issue_type: 'task', ...more })

/** Without retries, so that no refusal is hidden. */
export const clientOf = ({ url }: { url: string }) => sdk.createClient({ url, retry: false })

export async function expectCleanBill(workspace: CommandOptions) {
  const { code, stdout } = await runStrand(['doctor', '--json'], workspace)
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    checks: Array(3).fill({ status: 'ok', problems: [] }),
  })
  expect(code).toBe(0)
}

/** Repeats a step for as long as a command runs, so that the two overlap however slowly it starts. */
export async function during(command, step) {
  let running = true
  const finished = command.finally(() => {
    running = false
  })
  const repeating = (async () => {
    for (let n = 0; running; n++) await step(n)
  })()
  return (await Promise.all([finished, repeating]))[0]
}
