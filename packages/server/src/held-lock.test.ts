import { setTimeout as sleep } from 'node:timers/promises'
import { engines, journalOf, openAgain } from '@strand/core/testing'
import { expect, test } from 'vitest'
import { serveTestStore } from './testing/index.ts'

test.each(engines)(
  'a lock held too long on $name gives 503 to writes alone, until it is let go',
  async ({ open }) => {
    const { request, store } = await serveTestStore({ store: await open({ lockTimeoutMs: 100 }) })
    const create = () =>
      request(
        'POST /v0/beads/issues',
        { actor: 'planner', title: 'A', issue_type: 'task' },
        { 'Idempotency-Key': 'k' },
      )

    const holder = await openAgain(store)
    await holder.write({
      command: 'hold',
      async apply() {
        const { status, body, headers } = await create()
        expect([status, body.code, headers.get('Retry-After')]).toEqual([503, 'busy', '5'])
        expect(await request('GET /v0/beads/ready')).toMatchObject({ status: 200, body: { items: [] } })
      },
    })

    expect((await create()).status).toBe(200)
    expect(await journalOf(store)).toMatchObject([{ seq: 1, op: 'create' }])
  },
)

test('a write behind a long one outlasts the request timeout', async () => {
  const { request, store } = await serveTestStore({ timeouts: { requestMs: 300 } })
  let creating: Promise<unknown> | undefined
  await store.write({
    command: 'hold',
    alone: true,
    async apply() {
      creating = request('POST /v0/beads/issues', { actor: 'planner', title: 'A', issue_type: 'task' })
      await sleep(700)
    },
  })
  expect(await creating).toMatchObject({ status: 200 })
})
