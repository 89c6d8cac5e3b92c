import { randomBytes } from 'node:crypto'
import { statSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { db } from '../../db/query.ts'
import { readMutationJournal } from '../../logs/feed/page.ts'
import { addBareEntries, addIssues, range, withJournal } from '../../logs/journal/testing/index.ts'
import { instantAt } from '../../model/time.ts'
import { deleteIssues } from '../../subjects/issues/index.ts'
import { rememberMemory } from '../../subjects/settings/memories.ts'
import { setSetting } from '../../subjects/settings/stored.ts'
import { engines, locationOf, openAgain, runSqlFromOutside, sqlite } from '../../testing/index.ts'
import { pruneAfterCommand, pruneJournal, startMaintenance } from './maintenance.ts'

const NO_FLOORS = { retainDays: 0, retainRows: 0 }
const daysAgo = (days) => instantAt(Date.now() - days * 86_400_000)

async function column(store, table, name) {
  const rows = await store.read((reader) => reader.all(db.selectFrom(table).select(name).orderBy(name)))
  return rows.map((row) => row[name])
}
const kept = (store) => column(store, 'journal', 'seq')

/** One write with this many small records. */
function addRecords(store, count) {
  const apply = async (write) => {
    write.tag('test')
    for (const _ of range(1, count))
      write.log('journal', { seq: ++write.state.journal_head, ts: write.now, record: '{}' })
  }
  return store.write({ command: 'test', apply })
}

describe.each(engines)('retention on $name', ({ open }) => {
  test.each([
    [NO_FLOORS, 8, 7],
    [NO_FLOORS, 2n ** 62n, 10],
    [{ retainDays: 0, retainRows: 4 }, 100, 6],
    [{ retainDays: 7, retainRows: 0 }, 100, 3],
    [{ retainDays: 7, retainRows: 8 }, 100, 2],
    [{ retainDays: 7, retainRows: 1 }, 2, 1],
  ])('floors %o let a prune before %s remove a prefix of %i', async (floors, before, pruned) => {
    const store = await open(withJournal(floors))
    await addRecords(store, 10)
    await runSqlFromOutside(store, `update journal set ts = '${daysAgo(8)}' where seq in (1, 2, 3, 5)`)
    expect(await pruneJournal(store, { before })).toEqual({ pruned })
    expect(await kept(store)).toEqual(range(pruned + 1, 10))
  })

  test.each([NO_FLOORS, { retainDays: 0, retainRows: 1, autoPrune: false }])(
    'with %o nothing is pruned unasked',
    async (settings) => {
      const store = await open(withJournal(settings))
      await addRecords(store, 3)
      await pruneAfterCommand(store)
      expect(await kept(store)).toEqual([1, 2, 3])
    },
  )

  test('a pass runs at first, then after an hour or a burst, and makes no feed entry', async () => {
    const store = await open(withJournal({ retainDays: 0, retainRows: 2 }))
    const afterWriting = async (count) => {
      await addRecords(store, count)
      await pruneAfterCommand(store)
      return kept(store)
    }
    expect(await afterWriting(5)).toEqual([4, 5])
    expect(await afterWriting(1)).toEqual([4, 5, 6])
    await runSqlFromOutside(store, `update workspace set pruned_at = '${daysAgo(1 / 23)}'`)
    expect(await afterWriting(1)).toEqual([6, 7])
    expect(await afterWriting(5000)).toEqual([5006, 5007])
    const { entries } = await readMutationJournal(store, 1)
    expect(entries.map(({ operation }) => operation.command)).toEqual(['test', 'test', 'test', 'test'])
  })

  test('a pass is bounded, and the next command drains what it left', async () => {
    const store = await open(withJournal({ retainDays: 0, retainRows: 1 }))
    await addRecords(store, 30_003)
    await pruneAfterCommand(store)
    expect(await kept(store)).toEqual([30_001, 30_002, 30_003])
    await pruneAfterCommand(store)
    expect(await kept(store)).toEqual([30_003])
  })

  test('nodes that prune at once remove each record once', async () => {
    const options = withJournal({ retainDays: 0, retainRows: 10 })
    const store = await open(options)
    const nodes = [store, await openAgain(store, options), await openAgain(store, options)]
    await addRecords(store, 4010)
    const results = await Promise.all(nodes.map((node) => pruneJournal(node, { before: 5000 })))
    expect(results.reduce((sum, { pruned }) => sum + pruned, 0)).toBe(4000)
    expect(await kept(store)).toEqual(range(4001, 4010))
  })

  test('the feed keeps every entry whose records are kept, and else the newest thousand', async () => {
    const store = await open(withJournal(NO_FLOORS))
    await addIssues(store, 5)
    await addBareEntries(store, 1094)
    await pruneJournal(store, { before: 4 })
    expect(await readMutationJournal(store, 4, 1)).toMatchObject({
      oldest_sequence: 5,
      entries: [{ sequence: 5 }],
    })

    await pruneJournal(store, { before: 100 })
    expect(await readMutationJournal(store, 100, 1)).toMatchObject({
      entries: [{ sequence: 101 }],
      oldest_sequence: 101,
      latest_sequence: 1100,
    })
    expect(await readMutationJournal(store, 99)).toMatchObject({
      entries: [],
      full_refresh_required: true,
      next_sequence: 1100,
    })
  })

  test('the feed is bounded with the journal off, even behind records that a floor keeps', async () => {
    const store = await open()
    await addIssues(store, 2)
    const off = await openAgain(store, withJournal({ enabled: false }))
    await addBareEntries(off, 1097)
    await pruneAfterCommand(off)
    expect(await column(store, 'changes', 'sequence')).toEqual([1, 2, 3, ...range(100, 1100)])
    expect(await readMutationJournal(store, 3)).toMatchObject({ entries: [], full_refresh_required: true })
    expect(await readMutationJournal(store, 100)).toMatchObject({ full_refresh_required: false })
  })

  test('an idempotency key goes after a day, or after a million writes', async () => {
    const store = await open()
    for (const key of ['a', 'b', 'c']) {
      await store.run(rememberMemory, { content: key }, { idempotency: { key, fingerprint: key } })
    }
    await runSqlFromOutside(store, `update idempotency set created_at = '${daysAgo(1.01)}' where "key" = 'a'`)
    await pruneAfterCommand(store)
    expect(await column(store, 'idempotency', 'key')).toEqual(['b', 'c'])
    await runSqlFromOutside(store, 'update workspace set change_head = 1000003')
    await pruneAfterCommand(store)
    expect(await column(store, 'idempotency', 'key')).toEqual(['c'])
  })

  test('a pass that fails is reported, and fails no command', async () => {
    const store = await open()
    await runSqlFromOutside(store, 'drop table idempotency')
    const onError = vi.fn()
    await pruneAfterCommand(store, { onError })
    expect(String(onError.mock.lastCall)).toContain('idempotency')
  })

  test('a server prunes by itself after a burst', async () => {
    const store = await open(withJournal({ retainDays: 0, retainRows: 1 }))
    await addRecords(store, 2)
    onTestFinished(startMaintenance(store))
    await expect.poll(() => kept(store)).toEqual([2])
    await addRecords(store, 5000)
    await expect.poll(() => kept(store)).toEqual([5002])
  })
})

test('pruning gives disk space back on SQLite', async () => {
  const store = await sqlite.open(withJournal(NO_FLOORS))
  const { path } = locationOf(store)
  const size = () => statSync(path).size + statSync(`${path}-wal`).size
  await addIssues(store, 20, { notes: randomBytes(75_000).toString('base64') })
  await store.reclaimSpace()
  const before = size()
  await pruneJournal(store, { before: 100 })
  expect(before - size()).toBeGreaterThan(1_900_000)
})

describe('SQLite shrinks, with no pass due by the clock,', () => {
  async function withLargeIssues() {
    const store = await sqlite.open(withJournal({ enabled: false }))
    await addIssues(store, 20, { notes: 'x'.repeat(200_000) })
    await pruneAfterCommand(store)
    await store.reclaimSpace()
    const size = () => statSync(locationOf(store).path).size
    expect(size()).toBeGreaterThan(4_000_000)
    const ids = await column(store, 'issues', 'id')
    return { store, size, deleteAll: () => store.run(deleteIssues, { ids }) }
  }
  const keepNone = (store) => store.run(setSetting, { key: 'deleted.keep', value: '0d' })

  test('once deleted issues have expired', async () => {
    const { store, size, deleteAll } = await withLargeIssues()
    await deleteAll()
    await keepNone(store)
    await pruneAfterCommand(store)
    expect(size()).toBeLessThan(1_000_000)
  })

  test('after a deletion that keeps nothing, even if a reader was in the way at first', async () => {
    const { store, size, deleteAll } = await withLargeIssues()
    await keepNone(store)
    await store.read(() => deleteAll().then(() => pruneAfterCommand(store)), { lane: 'long' })
    expect(size()).toBeGreaterThan(4_000_000)
    await pruneAfterCommand(store)
    expect(size()).toBeLessThan(1_000_000)
  })
})
