import { createHash, randomUUID } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import pg from 'pg'
import type { Stage } from '../stage.ts'
import { post, type Row, type Scenario } from './scenario.ts'

const WRITES = 2000
const EARLY_WRITES = 200
const actor = 'agent-1'

/** Text that does not compress. */
const noise = (seed: number, length: number): string =>
  createHash('shake256', { outputLength: length }).update(`${seed}`).digest('base64').slice(0, length)
const LARGE = noise(0, 100_000)

type Request = [method: string, path: string, body: object]

/** An issue, and the nth write to it. */
const CASES: Record<string, [issue: object, write: (n: number) => Request]> = {
  'append 210 bytes': [{}, (n) => ['PATCH', '', { actor, patch: { append_notes: noise(n, 210) } }]],
  'comment on 100 kB': [
    { description: LARGE },
    (n) => ['POST', '/comments', { author: actor, text: noise(n, 210) }],
  ],
  'claim and release 100 kB': [
    { metadata: { plan: LARGE } },
    (n) => ['POST', n % 2 ? ':claim' : ':release', { actor }],
  ],
  'rewrite 100 kB': [
    {},
    (n) => ['PATCH', '', { actor, patch: { design: LARGE.slice(0, n * 40) + n + LARGE.slice(n * 40) } }],
  ],
}

/** The size of the imported workspace, and what many small writes to one issue add, each with an idempotency key. */
export const disk: Scenario = async (stage) => {
  const imported = await megabytesOf(stage)
  const times = (imported * 1e6) / (await stat(stage.file)).size
  const rows: Row[] = [{ after: 'import', MB: imported, 'times the file': times }]
  for (const [name, [issue, requestFor]] of Object.entries(CASES)) {
    const before = await megabytesOf(stage)
    let id: string | undefined
    let done = 0
    for (const writes of [EARLY_WRITES, WRITES]) {
      const { url } = await stage.serve()
      id ??= (
        await post<{ id: string }>(
          url,
          '/issues',
          JSON.stringify({ actor, title: name, issue_type: 'task', ...issue }),
        )
      ).id
      const [start, first] = [performance.now(), done]
      while (done < writes) await send(`${url}/v0/beads/issues/${id}`, requestFor(++done))
      const each = (performance.now() - start) / (done - first)
      await stage.stopServers()
      rows.push({ after: `${writes} × ${name}`, MB: (await megabytesOf(stage)) - before, 'ms a write': each })
    }
  }
  return rows
}

async function send(issue: string, [method, path, body]: Request): Promise<void> {
  const headers = { 'content-type': 'application/json', 'idempotency-key': randomUUID() }
  const response = await fetch(issue + path, { method, headers, body: JSON.stringify(body) })
  const answer = await response.text()
  if (!response.ok) throw new Error(`${method} ${path} was refused: ${answer}`)
}

/** With no server running, so that SQLite has no log. PostgreSQL's dead rows are left out, as vacuum reuses them. */
async function megabytesOf({ dir, env }: Stage): Promise<number> {
  if (!env.STRAND_DATABASE_URL)
    return (await stat(join(dir, '.beads/strand.sqlite/.git/strand.sqlite'))).size / 1e6
  const client = new pg.Client(env.STRAND_DATABASE_URL)
  await client.connect()
  try {
    await client.query('vacuum full strand.issues, strand.metadata_values')
    const { rows } = await client.query(`select sum(pg_total_relation_size(oid)) as bytes from pg_class
      where relkind = 'r' and relnamespace = 'strand'::regnamespace`)
    return rows[0].bytes / 1e6
  } finally {
    await client.end()
  }
}
