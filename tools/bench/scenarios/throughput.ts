import { fork } from 'node:child_process'
import { once } from 'node:events'
import { type Load, load, warmUp } from '../load.ts'
import type { Stage } from '../stage.ts'
import { median } from '../statistics.ts'
import { type Workload, workloadsFor } from '../workloads.ts'
import type { Row, Settings } from './scenario.ts'

/** Shares of the floor, on SQLite with the default settings. */
const TARGETS: Record<string, number> = {
  show: 0.3,
  ready: 0.3,
  list: 0.3,
  mixed: 0.3,
  create: 0.35,
  agent: 0.3,
}

/** Loads Strand and the floor in turn, so that a change in the machine's speed meets both. */
export async function throughput(stage: Stage, settings: Settings, names: string[]): Promise<Row[]> {
  const servers = await Promise.all(Array.from({ length: settings.nodes }, () => stage.serve()))
  const urls = servers.map(({ url }) => url)
  const rows: Row[] = []
  for (const [name, workload] of Object.entries(workloadsFor(settings.issues))) {
    if (!names.includes(name)) continue
    const runs = await runBesideFloor(stage, urls, workload, settings)
    rows.push({
      workload: name,
      'rounds/s': median(runs.map(({ strand }) => strand.roundsPerSecond)),
      'floor/s': median(runs.map(({ floor }) => floor.roundsPerSecond)),
      share: median(runs.map(({ strand, floor }) => strand.roundsPerSecond / floor.roundsPerSecond)),
      target: TARGETS[name] as number,
      'p99 ms': median(runs.map(({ strand }) => strand.p99Ms)),
      'peak MB': await servers[0]?.peakMegabytes(),
    })
  }
  return rows
}

async function runBesideFloor(
  stage: Stage,
  urls: string[],
  workload: Workload,
  settings: Settings,
): Promise<{ strand: Load; floor: Load }[]> {
  const answers = await warmUp(urls, workload, settings.connections)
  const floor = fork(new URL('../floor.ts', import.meta.url), { cwd: stage.dir })
  try {
    floor.send(answers)
    const floorUrls = (await once(floor, 'message')).slice(0, 1)
    await warmUp(floorUrls, workload, settings.connections)
    const runs = []
    while (runs.length < settings.runs) {
      runs.push({
        strand: await load(urls, workload, settings),
        floor: await load(floorUrls, workload, settings),
      })
    }
    return runs
  } finally {
    floor.kill()
  }
}
