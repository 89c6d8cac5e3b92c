import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BATCH_ROWS } from '../db/batches.ts'
import { db } from '../db/query.ts'
import {
  closeIssue,
  deleteIssues,
  renameIssue,
  reopenIssue,
  sweepIssues,
  undeleteIssues,
  updateIssue,
} from '../subjects/issues/index.ts'
import { countReadyWork } from '../subjects/ready/list-ready.ts'
import { setSetting } from '../subjects/settings/index.ts'
import {
  addIssue,
  call,
  engines,
  journalOf,
  locationOf,
  openAgain,
  openStore,
  rowOf,
  runSqlFromOutside,
  seed,
  sqlite,
} from '../testing/index.ts'
import { examineWorkspace } from '../upkeep/doctor/index.ts'

const MANY = 4 * BATCH_ROWS
const actor = 'planner'
const FOR_EDITS = { statements: MANY / 5, inOneTurn: MANY }
// A deletion names each issue to a dozen tables, and leaves its trace with a statement of its own.
const FOR_DELETIONS = { statements: MANY * 1.2, inOneTurn: 14 * BATCH_ROWS }

const many = (prefix, issue) =>
  Object.fromEntries(Array.from({ length: MANY }, (_, index) => [`${prefix}${index}`, issue]))
const countTo = (last) =>
  sql`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(last)})`
const remember = (write, key, value = '') => write.insert('memories', [{ key, value }])
const memoriesOf = async (store) =>
  (await store.read((reader) => reader.all(db.selectFrom('memories').select('key').orderBy('key')))).map(
    ({ key }) => key,
  )

function onEachTurn(visit) {
  let next: NodeJS.Immediate
  const turn = () => {
    visit()
    next = setImmediate(turn)
  }
  turn()
  onTestFinished(() => clearImmediate(next))
}

/** A store with no thread to give it turns, and what a piece of work costs on it. */
async function observed(issues) {
  const seeded = await seed(await sqlite.open(), issues)
  const store = await openStore({ ...locationOf(seeded), threads: false })
  onTestFinished(() => store.close())
  let cost = { kinds: [], statements: 0, mostInOneTurn: 0 }
  let inThisTurn = 0
  onEachTurn(() => {
    inThisTurn = 0
  })
  const count = (rows) => {
    cost.statements++
    inThisTurn += rows
    cost.mostInOneTurn = Math.max(cost.mostInOneTurn, inThisTurn)
  }
  const begin = store.engine.beginWrite.bind(store.engine)
  store.engine.beginWrite = async (kind) => {
    const transaction = await begin(kind)
    const counting =
      (method, rowsOf) =>
      (...args) => {
        count(rowsOf(...args))
        return transaction[method](...args)
      }
    return {
      ...transaction,
      run: counting('run', () => 0),
      send: counting('send', ({ parameters }) => parameters.find(Array.isArray)?.length ?? 1),
      insert: counting('insert', (_table, rows) => rows.length),
      update: counting('update', (_table, _columns, rows) => rows.length),
      commit: () => transaction.commit().then(() => void cost.kinds.push(kind)),
    }
  }

  /** It must commit as one long write, in bounded turns, and within so many statements. */
  async function expectPaced(operation, input, { statements, inOneTurn } = FOR_EDITS) {
    cost = { kinds: [], statements: 0, mostInOneTurn: 0 }
    const answer = await call(store, operation, input)
    expect(cost.kinds).toEqual(['long'])
    expect(cost.mostInOneTurn).toBeLessThan(inOneTurn)
    expect(cost.statements).toBeLessThan(statements)
    return answer
  }
  const expectReady = async (total) => expect(await call(store, countReadyWork, {})).toEqual({ total })
  const expectSound = async () =>
    expect((await examineWorkspace(seeded)).flatMap(({ problems }) => problems)).toEqual([])
  return { store: seeded, expectPaced, expectReady, expectSound }
}

describe('a write to many issues goes in batches, with turns between them', () => {
  test('when they wait for one blocker', async () => {
    const { expectPaced, expectReady, expectSound } = await observed({
      'bd-hub': {},
      ...many('bd-w', { edges: ['blocks bd-hub'] }),
    })
    await expectPaced(closeIssue, { actor, id: 'bd-hub' })
    await expectReady(MANY)
    await expectPaced(reopenIssue, { actor, id: 'bd-hub' })
    await expectPaced(renameIssue, { actor, id: 'bd-hub', new_id: 'bd-knot' })
    await expectReady(1)
    await expectPaced(deleteIssues, { actor, ids: ['bd-knot'], force: true })
    await expectReady(MANY)
    expect(await expectPaced(undeleteIssues, { actor, ids: ['bd-knot'] })).toMatchObject({
      dependencies: MANY,
    })
    await expectReady(1)
    await expectSound()
  })

  test('when they lie deep in one family', async () => {
    const { store, expectPaced, expectReady } = await observed({
      'bd-root': {},
      'bd-epic': { edges: ['parent-child bd-root'] },
      ...many('bd-c', { edges: ['parent-child bd-epic'] }),
    })
    await expectPaced(updateIssue, { actor, id: 'bd-root', patch: { defer_until: '2090-01-01T00:00:00Z' } })
    await expectReady(0)
    await expectPaced(setSetting, { key: 'status.custom', value: 'shipped:done' })
    const answer = await expectPaced(deleteIssues, { actor, ids: ['bd-root'], cascade: true }, FOR_DELETIONS)
    expect(answer.deleted_ids).toEqual(['bd-epic', 'bd-root', ...Object.keys(many('bd-c', {}))].sort())
    expect(await rowOf(store, 'bd-c7')).toBeUndefined()
  })

  test('when they come due, are rebuilt or are swept', async () => {
    const { store, expectPaced, expectSound } = await observed(
      many('bd-d', { status: 'deferred', defer_until: '2020-01-01T00:00:00Z' }),
    )
    expect(await expectPaced(countReadyWork, {})).toEqual({ total: MANY })
    await expectSound()
    await runSqlFromOutside(store, `update issues set status = 'closed', closed_at = updated_at`)
    expect(await expectPaced(countReadyWork, {})).toEqual({ total: 0 })
    expect(await expectPaced(sweepIssues, { tier: 'durable', pattern: '*' }, FOR_DELETIONS)).toMatchObject({
      swept: MANY,
    })
  })
})

describe.each(engines)('on $name', ({ open }) => {
  test('a write that turns out long is made once, and its neighbours keep their order', async () => {
    const store = await open()
    let tries = 0
    const apply = async (write) => {
      remember(write, `try ${++tries}`)
      return (await write.all(sql`${countTo(MANY)} select n from numbers`)).length
    }
    const [, rows] = await Promise.all([
      addIssue(store, 'bd-a'),
      store.write({ command: 'test', apply }),
      addIssue(store, 'bd-b'),
      call(store, closeIssue, { actor, id: 'bd-b' }),
    ])
    expect(rows).toBe(MANY)
    expect(await memoriesOf(store)).toEqual(['try 2'])
    expect((await journalOf(store)).map(({ op, issue_id }) => `${op} ${issue_id}`)).toEqual([
      'create bd-a',
      'create bd-b',
      'close bd-b',
    ])
  })

  test.each([
    ['a refusal', () => Promise.reject(new Error('No'))],
    ['a statement that fails', async (write) => remember(write, 'key 0')],
  ])('a long write is unseen while it runs, and leaves nothing after %s', async (_, fail) => {
    const store = await open()
    const apply = async (write) => {
      remember(write, 'key 0')
      await write.flush()
      expect(await memoriesOf(store)).toEqual([])
      await fail(write)
      for (let index = 1; index < MANY; index++) remember(write, `key ${index}`)
    }
    await expect(store.write({ command: 'test', alone: true, apply })).rejects.toThrow(/^No$|unique/i)
    await store.write({ command: 'test', alone: true, apply: async (write) => remember(write, 'next') })
    expect(await memoriesOf(store)).toEqual(['next'])
  })

  test("a writer outwaits another process's long write, past its own timeout", async () => {
    const holder = await open({ lockTimeoutMs: 200 })
    const waiter = await openAgain(holder, { lockTimeoutMs: 200 })
    let waiting: Promise<unknown> | undefined
    const apply = async (write) => {
      waiting = addIssue(waiter, 'bd-a').catch((error) => error)
      await sleep(600)
      remember(write, 'first')
    }
    await holder.write({ command: 'test', alone: true, apply })
    expect(await waiting).toMatchObject({ id: 'bd-a' })
  })
})

describe('on SQLite', () => {
  test('even a single statement of a long write leaves the event loop free', async () => {
    const store = await sqlite.open()
    let turns = 0
    onEachTurn(() => turns++)
    const apply = async (write) => {
      const before = turns
      await write.all(sql`${countTo(300_000)} select count(*) from numbers`)
      return turns - before
    }
    expect(await store.write({ command: 'test', alone: true, apply })).toBeGreaterThan(1)
  })

  test('a log that has grown long is emptied once the reader in its way has gone, with no further write', async () => {
    const store = await sqlite.open()
    const logBytes = () => statSync(`${locationOf(store).path}-wal`).size
    const apply = async (write) =>
      write.change(sql`insert into memories values ('large', zeroblob(55000000))`)
    await store.read(
      async () => {
        await store.write({ command: 'test', alone: true, apply })
        expect(logBytes()).toBeGreaterThan(55_000_000)
      },
      { lane: 'long' },
    )
    await expect.poll(logBytes).toBe(0)
  })
})
