import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { millisecondsFor } from '../statistics.ts'
import { post, type Row, type Scenario } from './scenario.ts'

const BLOCKER = 'st-blocker'
const PROBE_EVERY_MS = 2

/** Deletes a blocker of a twentieth of the issues and sweeps the closed half, while `/healthz` is asked all along. */
export const stalls: Scenario = async (stage, { issues }) => {
  const dependents = Math.ceil(issues / 20)
  const file = join(stage.dir, 'blocked.jsonl')
  await writeFile(file, blockedLines(dependents).join('\n'))
  await stage.run('import', file)
  const { url } = await stage.serve()
  const actor = 'planner'
  const send = <Answer>(path: string, body: object): Promise<Answer> =>
    post(url, path, JSON.stringify({ actor, ...body }))

  return [
    await probed(url, 'nothing', () => sleep(3000, 0)),
    await probed(url, 'deleting a blocker', async () => {
      const answer = await send<{ orphaned: string[] }>('/issues:delete', { ids: [BLOCKER], force: true })
      return answer.orphaned.length
    }),
    await probed(url, 'a sweep', async () => {
      return (await send<{ swept: number }>('/issues:sweep', { tier: 'durable', pattern: '*' })).swept
    }),
  ]
}

function blockedLines(count: number): string[] {
  const waiting = Array.from({ length: count }, (_, index) => {
    const id = `st-waits${index}`
    return {
      id,
      title: 'Waits',
      priority: 2,
      dependencies: [{ issue_id: id, depends_on_id: BLOCKER, type: 'blocks' }],
    }
  })
  return [{ id: BLOCKER, title: 'Blocks', priority: 2 }, ...waiting].map((issue) => JSON.stringify(issue))
}

/** `work` resolves to how many issues it touched. */
async function probed(url: string, during: string, work: () => Promise<number>): Promise<Row> {
  const probe = async (): Promise<void> => {
    const response = await fetch(`${url}/healthz`)
    if (!response.ok) throw new Error(`/healthz answered ${response.status}`)
    await response.text()
  }
  await probe()
  const waits: number[] = []
  let isOver = false
  const probing = async (): Promise<void> => {
    for (; !isOver; await sleep(PROBE_EVERY_MS)) waits.push(await millisecondsFor(probe))
  }
  let issues = 0
  const working = millisecondsFor(async () => {
    issues = await work()
  }).finally(() => {
    isOver = true
  })
  const [ms] = await Promise.all([working, probing()])
  waits.sort((a, b) => b - a)
  const [longest, p99] = [waits[0], waits[Math.floor(waits.length / 100)]]
  return { during, issues, seconds: ms / 1000, probes: waits.length, 'p99 ms': p99, 'longest ms': longest }
}
