import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openStore } from '../../store/open.ts'
import type { Store } from '../../store/store.ts'
import {
  addIssue,
  engines,
  journalOf,
  locationOf,
  openAgain,
  rowOf,
  runSqlFromOutside,
} from '../../testing/index.ts'
import type { PostgresOptions } from './engine.ts'

async function secondNode(store: Store, options: Partial<PostgresOptions>) {
  const node = await openStore({ ...locationOf(store), ...options })
  onTestFinished(() => node.close())
  return node
}

/** A URL that leads to the store's server, until a client has sent `text`: that arrives, but no answer does. */
async function urlCutAt(store: Store, text: string) {
  const url = new URL(locationOf(store).url)
  const [port, host] = [Number(url.port), url.hostname]
  const proxy = createServer((near) => {
    const far = connect(port, host).on('error', () => {})
    far.pipe(near).on('error', () => {})
    near.on('close', () => far.end())
    near.on('data', (chunk) => {
      far.write(chunk)
      if (chunk.includes(text)) near.destroy()
    })
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  return Object.assign(url, { hostname: '127.0.0.1', port: proxy.address().port }).href
}

describe.each(engines.filter(({ name }) => name === 'postgres'))('faults on $name', ({ open }) => {
  test('a commit whose answer is lost is reported as unknown', async () => {
    const store = await open()
    const node = await secondNode(store, { url: await urlCutAt(store, 'commit\0') })
    await expect(addIssue(node, 'bd-a')).rejects.toMatchObject({ code: 'commit_unknown' })
    await expect.poll(() => rowOf(store, 'bd-a')).toBeDefined()
  })

  test('a pooler that loses prepared statements is named as the cause', async () => {
    const store = await open()
    const transaction = await store.engine.beginWrite()
    await transaction.run({ sql: 'deallocate all', parameters: [] })
    await transaction.commit()
    await expect(addIssue(store, 'bd-a')).rejects.toThrow(/pooler/)
  })

  test('a connection lost before the commit is a clean refusal', async () => {
    const store = await open()
    const node = await secondNode(store, { url: await urlCutAt(store, 'insert into journal') })
    await expect(addIssue(node, 'bd-a')).rejects.toMatchObject({ code: 'db_unavailable' })
    await addIssue(store, 'bd-b')
    expect(await journalOf(store)).toMatchObject([{ seq: 1, issue_id: 'bd-b' }])
  })

  test('a node that freezes with the lock is cut off, and its write never lands', async () => {
    const store = await open()
    const node = await secondNode(store, { silenceTimeoutMs: 300 })
    const frozen = node.write({
      command: 'test',
      async apply(write) {
        write.insert('memories', [{ key: 'k', value: 'v' }])
        write.tag('memory:k')
        await addIssue(store, 'bd-a')
      },
    })
    await expect(frozen).rejects.toMatchObject({ code: 'db_unavailable' })
    expect(await store.read(async ({ state }) => state.change_head)).toBe(2)
  })

  test('a statement that fails behind the pipeline fails its group, even if its write is then refused', async () => {
    const store = await open()
    const outcomes = await Promise.allSettled([
      addIssue(store, 'bd-a'),
      store.write({
        command: 'test',
        async apply(write) {
          write.insert('settings', [{ key: 'issue_prefix', value: 'twice' }])
          await write.flush()
          throw new Error('refused')
        },
      }),
    ])
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected'])
    expect(await rowOf(store, 'bd-a')).toBeUndefined()
  })

  test("a node hears of another's commits, also after its listening connection is dropped", async () => {
    const store = await open()
    const url = new URL(locationOf(store).url)
    url.searchParams.set('application_name', locationOf(store).schema)
    const node = await secondNode(store, { url: url.href })
    let seen = 0
    onTestFinished(
      node.onCommit(() => {
        node.read(async ({ state }) => (seen = state.journal_head)).catch(() => {})
      }),
    )
    await addIssue(store, 'bd-a')
    await expect.poll(() => seen).toBe(1)

    const ours = `application_name = '${locationOf(store).schema}'`
    await runSqlFromOutside(store, `select pg_terminate_backend(pid) from pg_stat_activity where ${ours}`)
    await addIssue(await openAgain(store), 'bd-b')
    await expect.poll(() => seen).toBe(2)
  })
})
