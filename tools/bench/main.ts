// Loads the built product on loopback, on data that it generates. See docs/performance.md.

import { Argument, Command, InvalidArgumentError } from 'commander'
import { startPostgres } from '../../test/support/postgres.ts'
import { activity } from './scenarios/activity.ts'
import { churn } from './scenarios/churn.ts'
import { disk } from './scenarios/disk.ts'
import { fairness } from './scenarios/fairness.ts'
import { filters } from './scenarios/filters.ts'
import { interchange } from './scenarios/interchange.ts'
import { peers } from './scenarios/peers.ts'
import { plans } from './scenarios/plans.ts'
import { questions } from './scenarios/questions.ts'
import { runner } from './scenarios/runner.ts'
import type { Row, Scenario, Settings } from './scenarios/scenario.ts'
import { stalls } from './scenarios/stalls.ts'
import { sync } from './scenarios/sync.ts'
import { throughput } from './scenarios/throughput.ts'
import { token } from './scenarios/token.ts'
import { watchers } from './scenarios/watchers.ts'
import { Stage } from './stage.ts'
import { workloadsFor } from './workloads.ts'

const workloads = Object.keys(workloadsFor(0))
// A sweep empties half of the workspace, and a token shuts it to the others, so they come last.
const scenarios: Record<string, Scenario> = {
  disk,
  peers,
  watchers,
  fairness,
  questions,
  plans,
  churn,
  activity,
  runner,
  sync,
  filters,
  stalls,
  token,
}

const command = new Command('npm run bench --')
  .addArgument(
    new Argument('[names...]', 'what to measure')
      .choices([...workloads, ...Object.keys(scenarios)])
      .default(workloads, 'the workloads'),
  )
  .option('--issues <n>', 'issues in the workspace', count, 20_000)
  .option('--wisps <n>', 'closed wisps beside them', count)
  .option('--connections <n>', 'connections that send at once', count, 16)
  .option('--seconds <n>', 'length of a run', count, 3)
  .option('--runs <n>', 'runs to take the median of', count, 3)
  .option('--postgres', 'use a throw-away PostgreSQL')
  .option('--nodes <n>', 'servers that share the load', count, 1)
  .parse()
const [names] = command.processedArgs as [string[]]
const settings = command.opts<Settings & { wisps?: number; postgres?: boolean }>()
if (settings.postgres && names.includes('churn')) command.error('churn measures a SQLite file')
if (settings.postgres && names.includes('sync')) command.error('sync measures SQLite workspaces')
if (settings.postgres && names.includes('activity')) command.error('activity measures SQLite workspaces')

const postgres = settings.postgres ? await startPostgres() : undefined
let stage: Stage | undefined
try {
  stage = await Stage.create(settings, { STRAND_DATABASE_URL: postgres?.url })
  print(await interchange(stage))
  if (names.some((name) => workloads.includes(name))) {
    const rows = await throughput(stage, settings, names)
    print(rows)
  }
  for (const [name, scenario] of Object.entries(scenarios)) {
    await stage.stopServers()
    if (names.includes(name)) print(await scenario(stage, settings))
  }
} finally {
  await stage?.remove()
  await postgres?.destroy()
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

function print(rows: Row[]): void {
  const rounded = (value: Row[string]): Row[string] =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value
  console.table(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, rounded(value)]))),
  )
}
