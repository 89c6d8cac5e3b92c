import { describe, expect, test } from 'vitest'
import { ConnectionError } from '../index.ts'
import { byRoute, type Exchange, inTurn, mockServer } from '../testing/mock-server.ts'

const issue = { actor: 'planner', title: 'One' }
const succeed = ({ json }: Exchange) => json({ id: 'st-1' })
const context =
  (...capabilities: string[]) =>
  ({ json }: Exchange) =>
    json({ capabilities })
const posts = (seen: Exchange[]) => seen.filter(({ method }) => method === 'POST')

const faults: Record<string, (exchange: Exchange) => unknown> = {
  'a dropped connection': ({ drop }) => drop(),
  'an answer cut short': ({ response, drop }) =>
    response.writeHead(200, { 'Content-Length': 99 }).write('{', drop),
  'a busy server': ({ problem }) => problem(503, 'busy'),
  'an unknown commit': ({ problem }) => problem(500, 'commit_unknown'),
  "a proxy's error page": ({ response }) => response.writeHead(502).end('<h1>Bad gateway</h1>'),
}

describe.each(Object.entries(faults))('after %s', (_, fault) => {
  test('a read is repeated', async () => {
    const { client, seen } = await mockServer(inTurn(fault, succeed))
    expect(await client.getIssue('st-1')).toEqual({ id: 'st-1' })
    expect(seen.map(({ headers }) => headers['idempotency-key'])).toEqual([undefined, undefined])
  })

  test('a write is repeated under the same key where keys are honoured', async () => {
    const routes = { context: context('idempotency.keys'), issues: inTurn(fault, fault, succeed) }
    const { client, seen } = await mockServer(byRoute(routes))
    await client.createIssue(issue)
    await client.createIssue(issue)
    const [first, ...others] = posts(seen).map(({ headers }) => headers['idempotency-key'])
    expect(first).toMatch(/^[0-9a-f]{32}$/)
    expect(others.map((key) => key === first)).toEqual([true, true, false])
    expect(seen).toHaveLength(5)
  })

  test('a write is not repeated where they are not', async () => {
    const { client, seen } = await mockServer(byRoute({ context: context(), issues: inTurn(fault, succeed) }))
    await expect(client.createIssue(issue)).rejects.toThrow()
    expect(posts(seen)).toHaveLength(1)
  })
})

test.each([
  ['a dropped connection', 503, 'db_unavailable', { name: 'ConnectionError' }],
  ['a dropped connection', 401, 'unauthenticated', { name: 'ConnectionError' }],
  ['an unknown commit', 503, 'db_unavailable', { code: 'commit_unknown' }],
  ['an unknown commit', 409, 'already_exists', { code: 'already_exists' }],
  ['a busy server', 503, 'db_unavailable', { code: 'db_unavailable' }],
])(
  'a write is said to be refused only if no attempt can have landed: %s, then %i',
  async (fault, status, code, told) => {
    const issues = inTurn(faults[fault], ({ problem }) => problem(status, code))
    const { client } = await mockServer(byRoute({ context: context('idempotency.keys'), issues }), {
      retry: { attempts: 3, minDelayMs: 1 },
    })
    await expect(client.createIssue(issue)).rejects.toMatchObject(told)
  },
)

test('a write is not repeated when the capabilities cannot be read', async () => {
  const { client, seen } = await mockServer(({ drop }) => drop())
  await expect(client.createIssue(issue)).rejects.toThrow(ConnectionError)
  expect(posts(seen)).toHaveLength(1)
})

test('a write that succeeds costs one request', async () => {
  const { client, seen } = await mockServer(succeed)
  await client.createIssue(issue, { idempotencyKey: 'mine' })
  expect(seen.map(({ headers }) => headers['idempotency-key'])).toEqual(['mine'])
})

test.each([
  [409, 'already_claimed'],
  [500, 'internal'],
])('a %i %s is final', async (status, code) => {
  const { client, seen } = await mockServer(({ problem }) => problem(status, code))
  await expect(client.getIssue('st-1')).rejects.toMatchObject({ status, code })
  expect(seen).toHaveLength(1)
})

test.each([
  [{ attempts: 3, minDelayMs: 1 }, 3],
  [false as const, 1],
])('retry: %j makes %i attempts', async (retry, attempts) => {
  const { client, seen } = await mockServer(({ problem }) => problem(503, 'busy'), { retry })
  await expect(client.getStats()).rejects.toMatchObject({ code: 'busy' })
  expect(seen).toHaveLength(attempts)
})

const comeBackIn = (seconds: number) => (exchange: Exchange) =>
  exchange.problem(503, 'busy', {}, { 'Retry-After': String(seconds) })

test('no retry comes sooner than Retry-After', async () => {
  const { client } = await mockServer(inTurn(comeBackIn(1), succeed))
  const startedAt = performance.now()
  await client.getIssue('st-1')
  expect(performance.now() - startedAt).toBeGreaterThan(990)
})

test('a Retry-After beyond the longest pause is left to the caller', async () => {
  const { client } = await mockServer(comeBackIn(3600))
  await expect(client.getStats()).rejects.toMatchObject({ code: 'busy', retryAfterMs: 3_600_000 })
})

test.each([
  ['a request', () => {}],
  ['a pause', comeBackIn(3000)],
])('a signal ends %s with its own reason', async (_, answer) => {
  const { client, seen } = await mockServer(answer, { retry: { maxDelayMs: 3_600_000 } })
  const stop = new AbortController()
  const call = client.getStats({}, { signal: stop.signal })
  await expect.poll(() => seen.length).toBe(1)
  stop.abort(new Error('enough'))
  await expect(call).rejects.toBe(stop.signal.reason)
})

test('an attempt that is never answered times out', async () => {
  const { client } = await mockServer(() => {}, { timeoutMs: 20, retry: false })
  await expect(client.getStats()).rejects.toThrow(/No answer from http:.*timed out after 20 ms/)
})
