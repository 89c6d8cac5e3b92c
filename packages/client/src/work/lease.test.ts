import { once } from 'node:events'
import { expect, test } from 'vitest'
import { LeaseLostError } from '../index.ts'
import { byRoute, type Exchange, inTurn, mockServer } from '../testing/mock-server.ts'
import { underLease } from './lease.ts'
import type { ClaimedIssue } from './options.ts'

// A server whose clock is years from ours.
const term = (ms: number) => ({
  heartbeat_at: new Date(0).toISOString(),
  lease_expires_at: new Date(ms).toISOString(),
})
const issue = (ms: number) => ({ id: 'st-1', ...term(ms) }) as ClaimedIssue

test('a lease that cannot be renewed aborts the task when it runs out, and voids its result', async () => {
  const { client } = await mockServer(({ drop }) => drop())
  const task = async (signal: AbortSignal) => {
    await once(signal, 'abort')
    return 'gave up quietly'
  }
  await expect(underLease(client, issue(100), 'agent-1', task)).rejects.toThrow(LeaseLostError)
})

test('one failed heartbeat does not cost the lease', async () => {
  const beat = inTurn(
    ({ problem }: Exchange) => problem(500, 'internal'),
    ({ json }) => json(term(60_000)),
  )
  const { client, seen } = await mockServer(byRoute({ 'st-1:heartbeat': beat }))
  const task = async () => {
    await expect.poll(() => seen.length).toBe(2)
    return 'done'
  }
  expect(await underLease(client, issue(3000), 'agent-1', task)).toBe('done')
})
