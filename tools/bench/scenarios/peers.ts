// Drains a full queue in one process: through Strand's library, and through a job queue on the same engine.
import { EventEmitter } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { openDatabase } from '../../../packages/core/src/db/sqlite/driver.mjs'
import { dist, Stage } from '../stage.ts'
import { median, millisecondsFor } from '../statistics.ts'
import type { Row, Scenario } from './scenario.ts'

const JOBS = 5000
const JOB = { title: 'Rotate the signing key', description: 'The old one expires. '.repeat(27) }

interface Trial {
  stage: Stage
  workers: number
  /** With PostgreSQL, its URL and a name for a new schema. */
  postgres?: { url: string; schema: string }
}

interface Queue {
  /** Finishes every job, and says how many that was. */
  drain(): Promise<number>
  close(): unknown
}

export const peers: Scenario = async ({ env }, { runs, connections: workers }): Promise<Row[]> => {
  const url = env.STRAND_DATABASE_URL
  const [peer, fillPeer, target] = url
    ? ['Graphile Worker', fillGraphile, 1]
    : ['plainjob, synced', fillPlainjob, 1.5]
  const pairs: { ours: number; theirs: number }[] = []
  while (pairs.length < runs) {
    const postgres = url ? { url, schema: `drain_${pairs.length}` } : undefined
    const settings = { STRAND_DATABASE_URL: url, STRAND_DATABASE_SCHEMA: postgres?.schema }
    const stage = await Stage.create({ issues: 0 }, settings)
    try {
      const trial = { stage, workers, postgres }
      pairs.push({ ours: await rateOf(await fillStrand(trial)), theirs: await rateOf(await fillPeer(trial)) })
    } finally {
      await stage.remove()
    }
  }
  return [
    {
      'Strand, jobs/s': median(pairs.map(({ ours }) => ours)),
      [peer]: median(pairs.map(({ theirs }) => theirs)),
      ratio: median(pairs.map(({ ours, theirs }) => ours / theirs)),
      target,
    },
  ]
}

async function rateOf(queue: Queue): Promise<number> {
  let finished = 0
  const ms = await millisecondsFor(async () => {
    finished = await queue.drain()
  })
  await queue.close()
  if (finished !== JOBS) throw new Error(`The queue finished ${finished} jobs, and held ${JOBS}`)
  return JOBS / (ms / 1000)
}

async function withWorkers(count: number, finishOne: (name: string) => Promise<boolean>): Promise<number> {
  let finished = 0
  const work = async (name: string): Promise<void> => {
    while (await finishOne(name)) finished++
  }
  await Promise.all([...Array(count).keys()].map((number) => work(`worker${number}`)))
  return finished
}

async function fillStrand({ stage, workers, postgres }: Trial): Promise<Queue> {
  const lines = [...Array(JOBS).keys()].map(
    (n) => `${JSON.stringify({ id: `st-${n}`, priority: 2, ...JOB })}\n`,
  )
  await writeFile(stage.file, lines)
  await stage.run('import', '--quiet', stage.file)
  const library: typeof import('../../../packages/library/src/index.ts') = await import(
    pathToFileURL(join(dist, 'core.mjs')).href
  )
  // A developer's own settings must not point the load at a real workspace.
  for (const name of Object.keys(process.env)) if (/^(STRAND|BEADS|BD)_/.test(name)) delete process.env[name]
  const workspace = await library.openWorkspace(stage.dir, {
    database: postgres?.url,
    schema: postgres?.schema,
  })
  const finishOne = async (actor: string): Promise<boolean> => {
    const { claimed } = await workspace.claimNextIssue({ actor, sort: 'priority' })
    if (claimed) await workspace.closeIssue(claimed.id, { actor, reason: 'Rotated' })
    return claimed !== undefined
  }
  return { drain: () => withWorkers(workers, finishOne), close: () => workspace.close() }
}

async function fillPlainjob({ stage, workers }: Trial): Promise<Queue> {
  const { better, defineQueue } = await import('plainjob')
  const database = openDatabase(join(stage.dir, 'plainjob.sqlite'))
  const queue = defineQueue({ connection: better(database) })
  queue.addMany('rotate', Array(JOBS).fill(JOB))
  // By default it may lose what it has answered, which Strand never does.
  database.pragma('synchronous = full')
  const finishOne = async (): Promise<boolean> => {
    const next = queue.getAndMarkJobAsProcessing('rotate')
    const job = next && queue.getJobById(next.id)
    if (job) queue.markJobAsDone(job.id)
    return job !== undefined
  }
  return { drain: () => withWorkers(workers, finishOne), close: () => queue.close() }
}

async function fillGraphile({ workers, postgres }: Trial): Promise<Queue> {
  const graphile = await import('graphile-worker')
  const schema = `${postgres?.schema}_graphile`
  const shared = { connectionString: postgres?.url, schema, logger: new graphile.Logger(() => () => {}) }
  const tools = await graphile.makeWorkerUtils(shared)
  await tools.migrate()
  await tools.withPgClient(async (client) => {
    await client.query(`select ${schema}.add_job('rotate', $1) from generate_series(1, $2)`, [JOB, JOBS])
    await client.query('analyze')
  })
  await tools.release()
  const drain = async (): Promise<number> => {
    let finished = 0
    const rotate = (): void => void finished++
    const pool = { concurrency: workers, maxPoolSize: workers, events: new EventEmitter() }
    await graphile.runOnce({ ...shared, ...pool, taskList: { rotate } })
    return finished
  }
  return { drain, close: () => {} }
}
