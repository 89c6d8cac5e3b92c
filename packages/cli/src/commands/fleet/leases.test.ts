import { expect, onTestFinished, test, vi } from 'vitest'
import { failure, ids, json, text, workspace } from '../../testing/index.ts'

function passMinutes(minutes: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 })
  onTestFinished(() => void vi.useRealTimers())
}

test('reclaim frees the leases that no heartbeat kept, after a grace', async () => {
  await workspace('kept', 'lost')
  await text('update kept lost --claim')
  passMinutes(6)
  expect(await json('heartbeat kept')).toEqual({
    id: 'st-kept',
    status: 'heartbeat',
    owner: 'agent-1',
    schema_version: 1,
  })
  expect(await failure('heartbeat kept --actor agent-2')).toMatchObject({ code: 'already_claimed' })

  expect(await json('reclaim')).toEqual({ reclaimed: null, count: 0, scoped: false, schema_version: 1 })
  expect(await json('reclaim --older-than 0s -a agent-2')).toMatchObject({ count: 0, scoped: true })
  await failure('reclaim --older-than 0s --assignee=')
  expect(await text('reclaim --older-than 0s --dry-run')).toContain('Would release st-lost')
  expect(await json('reclaim --older-than 0s')).toMatchObject({
    reclaimed: [{ id: 'st-lost', previous_owner: 'agent-1' }],
  })
  expect(await ids('ready')).toEqual(['st-lost'])
})

test('stale lists each kind of stranded work, and --release frees it', async () => {
  await workspace('expired', 'leaseless -s in_progress -a agent-2', 'live', 'open -a agent-2')
  await text('update expired --claim')
  passMinutes(6)
  await text('update live --claim')
  expect(await json('stale')).toMatchObject([
    { id: 'st-expired', stale_reason: 'lease_expired' },
    { id: 'st-leaseless', stale_reason: 'no_lease' },
    { id: 'st-open', stale_reason: 'assigned_but_open' },
  ])
  expect(await json('stale --release open live')).toMatchObject({ released: [{ id: 'st-open' }], count: 1 })
  expect(await json('stale --release')).toMatchObject({ count: 2 })
  expect(await ids('list -s in_progress')).toEqual(['st-live'])
})
