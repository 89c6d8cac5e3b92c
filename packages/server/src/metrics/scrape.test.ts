import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { addIssue, engines, link, temporaryFolder } from '@strand/core/testing'
import { expect, test } from 'vitest'
import { serveTestStore } from '../testing/index.ts'

const SAMPLE = /^([a-z_]+(?:\{\w+="[^"]*"(?:,\w+="[^"]*")*\})?) ([\d.e+-]+)$/

async function scraped({ request }) {
  const { text } = await request('GET /v0/strand/metrics')
  const lines = text.split('\n').filter((line) => line && !/^# (HELP|TYPE) /.test(line))
  for (const line of lines) expect(line).toMatch(SAMPLE)
  return Object.fromEntries(
    lines.map((line) => SAMPLE.exec(line)).map(([, name, value]) => [name, Number(value)]),
  )
}

test.each(engines)('metrics count requests and show the queue on $name', async ({ open }) => {
  const server = await serveTestStore({ store: await open() })
  const { store, request } = server
  for (const id of ['bd-a', 'bd-b', 'bd-c', 'bd-d']) await addIssue(store, id)
  await link(store, 'bd-b blocks bd-a')
  for (const actor of ['agent-1', 'agent-2', 'agent-3'])
    await request('POST /v0/beads/issues/bd-a:claim', { actor })
  await request('GET /no"where')
  void request(
    'POST /v0/beads/issues:claimNext?label=never',
    { actor: 'agent-2' },
    { Prefer: 'wait=50' },
  ).catch(() => {})

  await expect
    .poll(() => scraped(server))
    .toMatchObject({
      'strand_requests_total{operation="claimIssue",status="200",code=""}': 1,
      'strand_requests_total{operation="claimIssue",status="409",code="already_claimed"}': 2,
      'strand_requests_total{operation="none",status="404",code="not_found"}': 1,
      'strand_request_duration_seconds_bucket{operation="claimIssue",le="+Inf"}': 3,
      'strand_request_duration_seconds_count{operation="claimIssue"}': 3,
      'strand_issues{state="ready"}': 2,
      'strand_issues{state="blocked"}': 1,
      'strand_issues{state="in_progress"}': 1,
      strand_expired_leases: 0,
      strand_waiting_claims: 1,
      strand_requests_in_flight: 0,
      strand_database_up: 1,
    })
})

test('metrics are behind the token', async () => {
  const authTokenFile = join(temporaryFolder(), 'tokens')
  writeFileSync(authTokenFile, 'secret\n')
  const { request } = await serveTestStore({ authTokenFile })
  expect((await request('GET /v0/strand/metrics')).status).toBe(401)
  expect(
    (await request('GET /v0/strand/metrics', undefined, { Authorization: 'Bearer secret' })).status,
  ).toBe(200)
})
