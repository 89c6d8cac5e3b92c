import { afterEach, describe, expect, test, vi } from 'vitest'
import { millisecondsOf } from '../../model/time.ts'
import { addIssue, call, engines, journalOf, link, openAgain, rowOf } from '../../testing/index.ts'
import { hoursFromNow, seed } from '../../testing/seed.ts'
import { closeIssue } from '../issues/close.ts'
import { addComment } from '../issues/comment.ts'
import { reopenIssue } from '../issues/reopen.ts'
import { updateIssue } from '../issues/update.ts'
import { setSetting } from '../settings/stored.ts'
import { claimIssue } from './claim.ts'
import {
  heartbeatIssue,
  listStaleIssues,
  reclaimIssues,
  releaseStaleIssues,
  startReclaiming,
} from './index.ts'
import { Silences } from './silences.ts'

const MINUTE = 60_000
const actor = 'agent-1'

const passTime = (ms) => vi.setSystemTime(Date.now() + ms)
afterEach(() => void vi.useRealTimers())

async function claimed(store, id, holder = actor, more = {}) {
  await addIssue(store, id, more)
  await call(store, claimIssue, { id, actor: holder })
}

const leaseLeft = async (store, id) => millisecondsOf((await rowOf(store, id)).lease_expires_at) - Date.now()
const reclaim = async (store, more = {}) =>
  (await call(store, reclaimIssues, { actor: 'reaper', older_than_seconds: 0, ...more })).reclaimed.map(
    ({ id }) => id,
  )

describe.each(engines)('leases on $name', ({ open }) => {
  test('a heartbeat moves the lease by the length that is set, and nothing else', async () => {
    const store = await open()
    await claimed(store, 'bd-a')
    await call(store, setSetting, { key: 'lease.duration', value: '90s' })
    const [{ revision, updated_at }, journal] = [await rowOf(store, 'bd-a'), await journalOf(store)]
    passTime(MINUTE)

    expect(await call(store, heartbeatIssue, { id: 'bd-a', actor })).toMatchObject({
      holder: actor,
      rearmed: false,
    })
    expect(await leaseLeft(store, 'bd-a')).toBe(90_000)
    expect(await rowOf(store, 'bd-a')).toMatchObject({ revision, updated_at })
    expect(await journalOf(store)).toEqual(journal)
  })

  test('only the holder of a durable claim may heartbeat', async () => {
    const store = await open()
    await claimed(store, 'bd-theirs', 'agent-2')
    await addIssue(store, 'bd-open')
    await addIssue(store, 'bd-wisp', { ephemeral: true, status: 'in_progress', assignee: actor })
    const refusal = (id) =>
      call(store, heartbeatIssue, { id, actor }).catch(({ code, facts }) => ({ code, ...facts }))

    expect(await refusal('bd-theirs')).toEqual({
      code: 'already_claimed',
      assignee: 'agent-2',
      issue_status: 'in_progress',
    })
    expect(await refusal('bd-open')).toEqual({ code: 'lease_not_held', issue_status: 'open' })
    expect(await refusal('bd-wisp')).toMatchObject({ code: 'lease_not_held', reason: 'ephemeral' })
  })

  test('a heartbeat gives a claim without a lease one, and journals that', async () => {
    const store = await open()
    await addIssue(store, 'bd-a', { status: 'in_progress', assignee: actor })
    const { rearmed, lease_expires_at } = await call(store, heartbeatIssue, { id: 'bd-a', actor })
    expect(rearmed).toBe(true)
    expect((await journalOf(store)).at(-1)).toMatchObject({ op: 'update', issue: { lease_expires_at } })
  })

  test.each([
    [
      'a patch',
      (store, by) => call(store, updateIssue, { id: 'bd-a', actor: by, patch: { append_notes: by } }),
    ],
    [
      'a label',
      (store, by) => call(store, updateIssue, { id: 'bd-a', actor: by, patch: { add_labels: [by] } }),
    ],
    ['a comment', (store, by) => call(store, addComment, { id: 'bd-a', author: by, text: 'Going well' })],
  ])("%s renews the lease if it is the holder's", async (_, write) => {
    const store = await open()
    passTime(0)
    await claimed(store, 'bd-a')
    passTime(4 * MINUTE)
    await write(store, 'agent-2')
    expect(await leaseLeft(store, 'bd-a')).toBe(MINUTE)
    await write(store, actor)
    expect(await leaseLeft(store, 'bd-a')).toBe(5 * MINUTE)
  })

  test('a reclaim waits out the lease and the grace, then mints a revision and is journaled', async () => {
    const store = await open()
    await claimed(store, 'bd-a')
    const before = await rowOf(store, 'bd-a')
    expect(await reclaim(store)).toEqual([])
    passTime(6 * MINUTE)
    expect(await reclaim(store, { older_than_seconds: undefined })).toEqual([])
    expect(await reclaim(store, { dry_run: true })).toEqual(['bd-a'])
    expect(await rowOf(store, 'bd-a')).toEqual(before)

    passTime(10 * MINUTE)
    const { reclaimed } = await call(store, reclaimIssues, { actor: 'reaper' })
    const after = await rowOf(store, 'bd-a')
    expect(reclaimed).toEqual([{ id: 'bd-a', previous_owner: actor, revision: after.revision }])
    expect(after).toMatchObject({ status: 'open', assignee: '', lease_expires_at: null })
    expect(after.revision).not.toBe(before.revision)
    expect((await journalOf(store)).at(-1)).toMatchObject({ actor: 'reaper', issue: { status: 'open' } })
  })

  test('each scope narrows a reclaim, and an empty one is refused', async () => {
    const store = await open()
    await claimed(store, 'bd-a', 'agent-1', { labels: ['x', 'y'] })
    await claimed(store, 'bd-b', 'agent-2', { labels: ['y'] })
    passTime(6 * MINUTE)
    const scopes = {
      ids: ['bd-a'],
      assignees: ['agent_1'],
      labels: ['x', 'y'],
      labels_any: ['x', 'z'],
      exclude_labels: ['x'],
    }
    for (const [param, list] of Object.entries(scopes)) {
      expect(await reclaim(store, { [param]: list, dry_run: true })).toEqual([
        param === 'exclude_labels' ? 'bd-b' : 'bd-a',
      ])
      await expect(reclaim(store, { [param]: [] })).rejects.toMatchObject({ facts: { param } })
    }
  })

  test.each([
    [false, ['bd-beat', 'bd-promised']],
    [true, ['bd-beat', 'bd-person', 'bd-promised', 'bd-quiet']],
  ])(
    'nodes with everyLease %s free each silent claim once, whatever the clock says',
    async (everyLease, ids) => {
      const store = await open()
      await claimed(store, 'bd-live')
      await call(store, heartbeatIssue, { id: 'bd-live', actor })
      await call(store, setSetting, { key: 'lease.duration', value: '200ms' })
      for (const id of ['bd-beat', 'bd-person', 'bd-quiet']) await claimed(store, id)
      await call(store, heartbeatIssue, { id: 'bd-beat', actor })
      await call(store, heartbeatIssue, { id: 'bd-person', actor, auto_reclaim: false })
      await addIssue(store, 'bd-promised')
      await call(store, claimIssue, { id: 'bd-promised', actor, auto_reclaim: true })
      passTime(60 * MINUTE)

      const onError = vi.fn()
      const stops = [store, await openAgain(store)].map((node) =>
        startReclaiming(node, { onError, everyLease }),
      )
      const freed = async () =>
        (await journalOf(store))
          .filter(({ actor }) => actor === 'strand-reclaim')
          .map(({ issue_id }) => issue_id)
      await expect.poll(freed).not.toEqual([])
      await Promise.all(stops.map((stop) => stop()))
      expect(await freed()).toEqual(ids)
      expect(onError).not.toHaveBeenCalled()
    },
  )

  test('watching thousands of leases is no long write, and spares one that was renewed since the look', async () => {
    const store = await open()
    const lease = { status: 'in_progress', assignee: actor, lease_expires_at: hoursFromNow(1) }
    await seed(store, Object.fromEntries(Array.from({ length: 1600 }, (_, n) => [`bd-${n}`, lease])))
    await call(store, setSetting, { key: 'lease.duration', value: '200ms' })
    for (const id of ['bd-late', 'bd-silent']) await claimed(store, id)
    const begin = vi.spyOn(store.engine, 'beginWrite')
    // Each look finds this lease a whole length old, but its holder is heard before the write.
    const { outlasting } = Silences.prototype
    const found = vi.spyOn(Silences.prototype, 'outlasting').mockImplementation(function (...look) {
      return [...new Set([...outlasting.apply(this, look), 'bd-late'])]
    })
    const write = store.write.bind(store)
    vi.spyOn(store, 'write').mockImplementation(async (job) => {
      if (job.command === 'issue.reclaim') await call(store, heartbeatIssue, { id: 'bd-late', actor })
      return write(job)
    })

    const stop = startReclaiming(store, { everyLease: true })
    await expect.poll(async () => (await rowOf(store, 'bd-silent')).status, { timeout: 10_000 }).toBe('open')
    await stop()
    found.mockRestore()
    expect((await rowOf(store, 'bd-late')).status).toBe('in_progress')
    expect(begin).not.toHaveBeenCalledWith('long')
  })

  test('stranded work is listed with its reason, and released on request', async () => {
    const store = await open()
    await call(store, setSetting, { key: 'claim.pools', value: 'crew' })
    await claimed(store, 'bd-expired')
    await claimed(store, 'bd-reopened')
    await call(store, closeIssue, { id: 'bd-reopened', actor })
    await call(store, reopenIssue, { id: 'bd-reopened', actor })
    await addIssue(store, 'bd-imported', { status: 'in_progress', assignee: actor })
    await addIssue(store, 'bd-pooled', { assignee: 'crew' })
    await addIssue(store, 'bd-blocked', { assignee: actor })
    await link(store, 'bd-blocked blocks bd-pooled')
    passTime(6 * MINUTE)
    await claimed(store, 'bd-live')
    const stale = async () =>
      (await call(store, listStaleIssues, {})).items.map(({ issue, reason }) => `${issue.id} ${reason}`)

    expect(await stale()).toEqual([
      'bd-expired lease_expired',
      'bd-imported no_lease',
      'bd-reopened assigned_but_open',
    ])
    await call(store, releaseStaleIssues, { actor: 'reaper', ids: ['bd-imported', 'bd-live'] })
    expect(await stale()).toHaveLength(2)
    await call(store, releaseStaleIssues, { actor: 'reaper' })
    expect(await stale()).toEqual([])
    expect(await rowOf(store, 'bd-reopened')).toMatchObject({ status: 'open', assignee: '' })
    expect(await rowOf(store, 'bd-live')).toMatchObject({ status: 'in_progress', assignee: actor })
  })
})
