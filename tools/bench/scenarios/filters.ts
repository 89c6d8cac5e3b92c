import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Prober } from '../prober.ts'
import { median, millisecondsFor } from '../statistics.ts'
import { post, type Row, type Scenario } from './scenario.ts'

const CLAIMANT = JSON.stringify({ actor: 'agent-1' })
const JSON_BODY = { 'content-type': 'application/json' }
const WAITERS = 20
const FUTURE = '2999-01-01T00:00:00Z'

// Most match nothing, or only `st-last`, which is the last in its order.
const READS = [
  'issues?limit=50&label=area:cache',
  'issues?status=in_progress',
  'issues?assignee=agent-7',
  'issues?type=chore',
  `issues?updated_after=${FUTURE}`,
  'issues?metadata_field=team=rare',
  'issues?label=rare&sort=priority',
  'issues?label=area:cache&type=chore',
  'issues?parent=st-hub',
  'issues:count?metadata_field=team=rare',
  'issues:query?q=type=chore',
  'blocked',
  'ready?limit=100&sort=priority',
  'ready?metadata_field=team=rare',
  'ready?metadata_field=team=rare&sort=oldest',
  'ready?label_pattern=rar*',
  'ready?parent=st-hub',
  'issues/st-hub?include_dependents=true',
  'issues/st-hub/related?direction=in',
  'dependencies:count?issue_id=st-hub&direction=in&status=open',
]
const OUR_READS = ['stale', 'inbox', 'fleet', 'claims?assignee=agent-7']
const CLAIMS = [
  'sort=priority',
  'metadata_field=team=rare',
  'metadata_field=team=none',
  'metadata_field=team=rare&order_by=impact',
  'label_pattern=rar*',
  'label=rare',
  'parent=st-hub',
]

/** The longest wait that each request causes for a health check, a show, and a write that changes nothing. */
export const filters: Scenario = async (stage, { issues, runs }) => {
  const file = join(stage.dir, 'obstacles.jsonl')
  await writeFile(file, obstacles(Math.ceil(issues / 10)))
  await stage.run('import', file)
  const { url } = await stage.serve()

  const read = async (path: string): Promise<void> => {
    const response = await fetch(url + path)
    if (!response.ok) throw new Error(`${path} was refused: ${await response.text()}`)
    await response.arrayBuffer()
  }
  const claim = async (query: string): Promise<void> => {
    const { claimed } = await post<{ claimed?: { id: string } }>(url, `/issues:claimNext?${query}`, CLAIMANT)
    if (claimed) await post(url, `/issues/${claimed.id}:release`, CLAIMANT)
  }
  const crowd = Array.from({ length: 32 }, (_, n) => `metadata_field=team=none-${n}`)
  const requests = new Map<string, () => Promise<unknown>>([
    ['nothing', () => sleep(300)],
    ...READS.map((path) => [path, () => read(`/v0/beads/${path}`)] as const),
    ...OUR_READS.map((path) => [path, () => read(`/v0/strand/${path}`)] as const),
    ['32 such pages at once', () => Promise.all(crowd.map((query) => read(`/v0/beads/ready?${query}`)))],
    ...CLAIMS.map((query) => [`claimNext?${query}`, () => claim(query)] as const),
    ['32 such claims at once', () => Promise.all(crowd.map(claim))],
  ])

  const prober = new Prober([
    { url: `${url}/healthz` },
    { url: `${url}/v0/beads/issues/st-last` },
    { url: `${url}/v0/beads/issues:claimNext?type=rig`, body: CLAIMANT },
  ])
  const measure = async (request: string, send: () => Promise<unknown>): Promise<Row> => {
    const [times, waits]: [number[], number[][]] = [[], []]
    for (let run = 0; run < runs; run++)
      waits.push(await prober.longestWaitsDuring(async () => times.push(await millisecondsFor(send))))
    const [healthz, show, write] = [0, 1, 2].map((probe) =>
      Math.max(...waits.map((each) => each[probe] ?? 0)),
    )
    return { request, 'first ms': times[0], 'median ms': median(times), healthz, show, write }
  }
  const rows: Row[] = []
  try {
    await prober.longestWaitsDuring(() => sleep(500))
    for (const [request, send] of requests) rows.push(await measure(request, send))
    await whileOthersWait(url, async () => {
      rows.push(await measure(`a deferral comes due, ${WAITERS} waiting`, () => deferBriefly(url)))
    })
  } finally {
    await prober.stop()
  }
  return rows
}

/** Deferred and assigned work at the front of the queue, a family half as large, a few claims, and one rare issue. */
function obstacles(count: number): string {
  const many = (name: string, length: number, members: (id: string, n: number) => object): object[] =>
    Array.from({ length }, (_, n) => ({ id: `st-${name}${n}`, ...members(`st-${name}${n}`, n) }))
  const issues = [
    ...many('deferred', count, () => ({ priority: 0, defer_until: FUTURE })),
    ...many('assigned', count, () => ({ priority: 0, assignee: 'on-leave' })),
    ...many('claimed', 50, (_, n) => ({ status: 'in_progress', assignee: `agent-${n + 2}` })),
    { id: 'st-hub', issue_type: 'epic' },
    ...many('child', count / 2, (issue_id) => ({
      description: 'Move one more table. '.repeat(30),
      dependencies: [{ issue_id, depends_on_id: 'st-hub', type: 'parent-child' }],
    })),
    { id: 'st-due' },
    { id: 'st-last', priority: 4, labels: ['rare'], metadata: { team: 'rare' } },
  ]
  const usual = { title: 'Work', priority: 3, created_at: '2024-01-01T00:00:00Z' }
  return issues.map((issue) => JSON.stringify({ ...usual, ...issue })).join('\n')
}

/** Each waits with a filter of its own, which nothing matches. */
async function whileOthersWait(url: string, work: () => Promise<void>): Promise<void> {
  const hangUp = new AbortController()
  const wait = (filter: string): Promise<Response> =>
    fetch(`${url}/v0/beads/issues:claimNext?${filter}`, {
      method: 'POST',
      headers: { ...JSON_BODY, prefer: 'wait=60' },
      body: CLAIMANT,
      signal: hangUp.signal,
    })
  const waits = Promise.allSettled(Array.from({ length: WAITERS }, (_, n) => wait(`label=queue-${n}`)))
  // Their first look at the queue is not what is measured.
  await sleep(5000)
  await work().finally(() => hangUp.abort())
  await waits
}

async function deferBriefly(url: string): Promise<void> {
  const patch = { defer_until: new Date(Date.now() + 300).toISOString() }
  const body = JSON.stringify({ actor: 'planner', patch })
  const response = await fetch(`${url}/v0/beads/issues/st-due`, {
    method: 'PATCH',
    headers: JSON_BODY,
    body,
  })
  if (!response.ok) throw new Error(`The deferral was refused: ${await response.text()}`)
  await sleep(1000)
}
