import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  addIssue,
  call,
  countVisits,
  engines,
  link,
  openAgain,
  rowOf,
  runSqlFromOutside,
  seed,
  sqlite,
} from '../../../testing/index.ts'
import { Reader } from '../../../transactions/reader.ts'
import { batchCreateIssues } from '../../issues/batch/create.ts'
import { closeIssue } from '../../issues/close.ts'
import { updateIssue } from '../../issues/update.ts'
import { listReadyWork } from '../../ready/list-ready.ts'
import { setSetting } from '../../settings/stored.ts'
import { claimNextIssue } from '../claim-next.ts'
import { countWaitingClaims, waitToClaim } from './room.ts'

/** Starts a wait. `id` resolves to what it claimed. */
function wait(store, actor, filter = {}, options = {}) {
  const hangUp = new AbortController()
  const id = waitToClaim(
    store,
    { actor, ...filter },
    { waitMs: 50_000, signal: hangUp.signal, ...options },
  ).then((answer) => answer && JSON.parse(answer).claimed.id)
  const leave = () => {
    hangUp.abort()
    return id.catch(() => {})
  }
  onTestFinished(leave)
  return { id, leave }
}

/** Resolves once this many wait, and every one of them has been looked at. */
async function settled(store, count) {
  await expect.poll(() => countWaitingClaims(store)).toBe(count)
  // Work for a last waiter is found only by a round that has seen all who came before.
  const label = `marker-${Math.random()}`
  const last = wait(store, 'marker', { label: [label] })
  await addIssue(store, undefined, { labels: [label], assignee: 'marker' })
  await last.id
}

const patch = (store, id, fields) => call(store, updateIssue, { id, actor: 'planner', patch: fields })
const inMs = (ms) => new Date(Date.now() + ms).toISOString()

describe.each(engines)('waiting claims on $name', ({ open }) => {
  test('work that is there is claimed at once, and a wait for none ends empty', async () => {
    const store = await open()
    await addIssue(store, 'bd-a')
    expect(await wait(store, 'agent-1').id).toBe('bd-a')
    expect(await wait(store, 'agent-1', {}, { waitMs: 20 }).id).toBeUndefined()
    expect(countWaitingClaims(store)).toBe(0)
  })

  test('the first to come is served first, whatever the filters and whichever process adds the work', async () => {
    const store = await open()
    const other = await openAgain(store)
    const filters = [{ type: 'task' }, {}, { label: ['web'] }, {}, { type: 'task' }, { priority: 2 }]
    const waits = filters.map((filter, n) => wait(store, `agent-${n}`, filter))
    await settled(store, waits.length)
    for (const [n, { id }] of waits.entries()) {
      await addIssue(other, `bd-n${n}`, { labels: ['web'] })
      // It arrives before this process can have heard of the issue.
      wait(store, `latecomer-${n}`, { exclude_label: [`${n}`] })
      expect(await id).toBe(`bd-n${n}`)
    }
  })

  test('a waiter with no work holds up nobody behind it', async () => {
    const store = await open()
    wait(store, 'agent-1', { label: ['never'] })
    wait(store, 'agent-2')
    const owner = wait(store, 'agent-3')
    await settled(store, 3)
    await addIssue(store, 'bd-a', { assignee: 'agent_3' })
    expect(await owner.id).toBe('bd-a')
  })

  test('a flood of work reaches each of many waiters once', async () => {
    const store = await open()
    const waits = Array.from({ length: 150 }, (_, n) =>
      wait(store, `agent-${n}`, { exclude_label: [`${n % 3}`] }),
    )
    await settled(store, 150)
    const items = Array.from({ length: 75 }, () => ({ title: 'Work', issue_type: 'task' }))
    await Promise.all([1, 2].map(() => call(store, batchCreateIssues, { actor: 'planner', items })))
    expect(new Set(await Promise.all(waits.map(({ id }) => id))).size).toBe(150)
  })

  const blocked = async (store) => {
    await addIssue(store, 'bd-first', { issue_type: 'epic' })
    await link(store, 'bd-a blocks bd-first')
  }
  const underDeferredParent = async (store) => {
    await addIssue(store, 'bd-top', { issue_type: 'epic', defer_until: inMs(3_600_000) })
    await link(store, 'bd-a parent-child bd-top')
  }
  test.each([
    ['its blocker closes', blocked, (store) => call(store, closeIssue, { id: 'bd-first', actor: 'planner' })],
    [
      "its parent's deferral is lifted",
      underDeferredParent,
      (store) => patch(store, 'bd-top', { defer_until: null }),
    ],
    [
      "its parent's deferral comes due",
      underDeferredParent,
      (store) => patch(store, 'bd-top', { defer_until: inMs(100) }),
    ],
    [
      'its deferral comes due',
      (store) => patch(store, 'bd-a', { status: 'deferred' }),
      (store) => patch(store, 'bd-a', { defer_until: inMs(100) }),
    ],
    [
      'its assignee becomes a pool',
      (store) => patch(store, 'bd-a', { assignee: 'crew' }),
      (store) => call(store, setSetting, { key: 'claim.pools', value: 'crew' }),
    ],
    ['plain SQL frees it', blocked, (store) => runSqlFromOutside(store, 'delete from edges')],
  ])('an issue is handed out when %s', async (_, holdBack, free) => {
    const store = await open()
    await addIssue(store, 'bd-a')
    await holdBack(store)
    const { id } = wait(store, 'agent-1', { type: 'task' })
    await settled(store, 1)
    await free(store)
    expect(await id).toBe('bd-a')
  })

  test('a deferral that comes due is offered to waiters with no look at other work', async () => {
    const store = await open()
    const crowd = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`bd-${n}`, {}]))
    await seed(store, { ...crowd, 'bd-a': { priority: 0, status: 'deferred', labels: ['x'] } })
    const others = [0, 1, 2].map((n) => wait(store, `agent-${n}`, { has_metadata_key: `key${n}` }))
    const { id } = wait(store, 'agent-3', { label: ['x'] })
    await settled(store, others.length + 1)
    const { visits, longReads } = await countVisits(store)(async () => {
      await patch(store, 'bd-a', { defer_until: inMs(300) })
      expect(await id).toBe('bd-a')
    })
    expect(longReads).toBe(0)
    expect(visits).toBeLessThan(60)
  })

  test('an issue is handed out when its family moves under the parent that was asked for', async () => {
    const store = await open()
    for (const id of ['bd-top', 'bd-high', 'bd-low']) await addIssue(store, id, { issue_type: 'epic' })
    await addIssue(store, 'bd-a')
    await link(store, 'bd-a parent-child bd-low', 'bd-low parent-child bd-high')
    const { id } = wait(store, 'agent-1', { type: 'task', parent: 'bd-top' })
    await settled(store, 1)
    await link(store, 'bd-high parent-child bd-top')
    expect(await id).toBe('bd-a')
  })

  test('a waiter that hung up claims nothing', async () => {
    const store = await open()
    const [gone, next] = [wait(store, 'agent-1'), wait(store, 'agent-2')]
    await settled(store, 2)
    await Promise.all([addIssue(store, 'bd-a'), gone.leave()])
    expect(await Promise.all([gone.id, next.id])).toEqual([undefined, 'bd-a'])
    expect(await rowOf(store, 'bd-a')).toMatchObject({ assignee: 'agent-2' })
  })

  test('a bad filter is refused at once, and the other waiters stay', async () => {
    const store = await open()
    const { id } = wait(store, 'agent-1')
    await settled(store, 1)
    for (const filter of [{ label_regex: '(' }, { sort: 'odd' }, { label: ['\0'] }, { actor: ' ' }]) {
      await expect(wait(store, 'agent-2', filter).id).rejects.toMatchObject({ code: 'invalid_argument' })
    }
    await addIssue(store, 'bd-a')
    expect(await id).toBe('bd-a')
  })

  test('a repeated key gets the first claim again, without waiting for more work', async () => {
    const store = await open()
    const keyed = (key, fingerprint = 'same') => ({ idempotency: { key, fingerprint } })
    wait(store, 'bystander', { label: ['never'] })
    await addIssue(store, 'bd-a')
    await store.run(claimNextIssue, { actor: 'agent-1' }, keyed('earlier'))
    expect(await wait(store, 'agent-1', {}, keyed('earlier')).id).toBe('bd-a')
    await expect(wait(store, 'agent-1', {}, keyed('earlier', 'other')).id).rejects.toMatchObject({
      code: 'idempotency_key_reused',
    })

    const twins = [1, 2].map(() => wait(store, 'agent-1', {}, keyed('twin')))
    await settled(store, 3)
    await addIssue(store, 'bd-b')
    expect(await Promise.all(twins.map(({ id }) => id))).toEqual(['bd-b', 'bd-b'])
  })
})

test.each([
  ['one filter', () => ({})],
  ['a label each', (n) => ({ label: [`own-${n}`] })],
  ['an assignee each', (n) => ({ assignee: `agent-${n}` })],
  ['a metadata value each', (n) => ({ metadata_field: [`team=${n}`] })],
])('one new issue costs a few queries, among 200 waiters with %s', async (_, filterOf) => {
  const store = await sqlite.open()
  const waits = Array.from({ length: 200 }, (_, n) => wait(store, `agent-${n}`, filterOf(n)))
  await settled(store, 200)
  const queries = vi.spyOn(Reader.prototype, 'all')
  onTestFinished(() => queries.mockRestore())
  await addIssue(store, 'bd-a', { assignee: 'agent-199', labels: ['own-199'], metadata: { team: 199 } })
  expect(await waits[199].id).toBe('bd-a')
  await settled(store, 199)
  expect(queries.mock.calls.length).toBeLessThan(60)
})

test('under random filters and writes, nobody is left waiting beside work that it could claim', async () => {
  const some = (...values) => fc.constantFrom(...values)
  const actors = some('agent-1', 'agent-2', 'agent-3')
  const labels = fc.subarray(['x', 'y', 'z'])
  const filters = fc.record(
    {
      label: fc.subarray(['x', 'y', 'z'], { minLength: 1 }),
      label_any: some([' x '], ['y', 'z']),
      exclude_label: labels,
      assignee: actors,
      unassigned: fc.boolean(),
      metadata_field: some(['k=1'], ['k=1', 'k=2']),
      sort: some('oldest', 'hybrid'),
    },
    { requiredKeys: [] },
  )
  const issues = fc.record({
    labels,
    assignee: fc.oneof(actors, some('')),
    metadata: some({}, { k: 1 }, { k: '2' }),
  })
  const steps = fc.sample(fc.oneof(fc.record({ actor: actors, filter: filters }), issues), {
    seed: 7,
    numRuns: 300,
  })

  const store = await sqlite.open()
  const nodes = [store, await openAgain(store)]
  const waiting = new Set()
  for (const [n, step] of steps.entries()) {
    if ('filter' in step) {
      waiting.add(step)
      void wait(nodes[n % 2], step.actor, step.filter).id.then(() => waiting.delete(step))
    } else await addIssue(nodes[n % 2], `bd-n${n}`, step)
  }
  const overlooked = async () => {
    for (const { actor, filter } of waiting) {
      const { items } = await call(store, listReadyWork, { ...filter, limit: 0 })
      if (items.some(({ assignee = actor }) => assignee === actor)) return filter
    }
  }
  await expect.poll(overlooked).toBeUndefined()
  expect(waiting.size).toBeGreaterThan(0)
})
