import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { db } from '../db/query.ts'
import { claimIssue } from '../subjects/claims/claim.ts'
import { claimNextIssue } from '../subjects/claims/claim-next.ts'
import { heartbeatIssue } from '../subjects/claims/heartbeat.ts'
import { releaseIssue } from '../subjects/claims/release.ts'
import { addDependencies } from '../subjects/dependencies/edit-dependencies.ts'
import { closeIssue } from '../subjects/issues/close.ts'
import { addComment } from '../subjects/issues/comment.ts'
import { createIssue } from '../subjects/issues/create.ts'
import { deleteIssues } from '../subjects/issues/removal/delete.ts'
import { reopenIssue } from '../subjects/issues/reopen.ts'
import { updateIssue } from '../subjects/issues/update.ts'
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
  startRelay,
} from '../testing/index.ts'

const range = (count) => [...Array(count).keys()]
const IDS = range(12).map((n) => `bd-${String.fromCharCode(97 + n)}`)

const id = fc.constantFrom(...IDS)
const actor = fc.constantFrom('ant', 'bee', 'cat')
const priority = fc.integer({ min: 1, max: 3 })
const label = fc.constantFrom('red', 'lock:db')
const step = (weight, operation, members) => ({
  weight,
  arbitrary: fc.record(members).map((input) => ({ operation, input })),
})
const anyStep = fc.oneof(
  step(6, claimNextIssue, { actor, sort: fc.constantFrom('priority', 'priority', 'oldest', 'hybrid') }),
  step(1, claimNextIssue, { actor, label: fc.constant(['red']) }),
  step(1, claimNextIssue, { actor: fc.constant(' ') }),
  step(2, createIssue, { actor, priority, title: fc.constant('New'), issue_type: fc.constant('task') }),
  step(2, closeIssue, { id, actor }),
  step(1, reopenIssue, { id, actor }),
  step(1, claimIssue, { id, actor }),
  step(2, releaseIssue, { id, actor, force: fc.constant(true) }),
  step(1, heartbeatIssue, { id, actor }),
  step(1, addComment, { id, author: actor, text: fc.constant('Seen') }),
  step(3, updateIssue, {
    id,
    actor,
    patch: fc.oneof(
      fc.record({ priority }),
      fc.record({ assignee: actor }),
      fc.record({ add_labels: fc.tuple(label) }),
    ),
  }),
  step(1, addDependencies, {
    actor,
    edges: fc.tuple(fc.record({ issue_id: id, depends_on_id: id, type: fc.constant('blocks') })),
  }),
  step(1, deleteIssues, { actor, ids: fc.constant(['bd-l']), force: fc.constant(true) }),
)

/** Without what differs between two runs of the same writes. */
const steady = (value) =>
  JSON.stringify(value, (name, member) => (/(_at|^ts|revision)$/.test(name) ? undefined : member)).replace(
    /[0-9a-f-]{36}/g,
    'uuid',
  )
const outcomeOf = (store, { operation, input }) =>
  call(store, operation, structuredClone(input)).catch(({ code, message }) => ({ code, message }))

describe.each(engines)('writes that share a transaction on $name', ({ open }) => {
  test('are answered and journaled as if each had come alone', async () => {
    const issues = Object.fromEntries(IDS.map((id, n) => [id, { priority: 1 + (n % 3) }]))
    for (const groups of fc.sample(
      fc.array(fc.array(anyStep, { minLength: 2, maxLength: 9 }), { minLength: 8, maxLength: 8 }),
      { seed: 23, numRuns: 3 },
    )) {
      const [together, apart] = [await seed(await open(), issues), await seed(await open(), issues)]
      // One node's memory of its last rows must not outlive the other's commits.
      const nodes = [together, together, await openAgain(together)]
      let created = 100
      for (const [turn, steps] of groups.entries()) {
        for (const { operation, input } of steps)
          if (operation === createIssue) input.id = `bd-new${created++}`
        const expected = []
        for (const each of steps) expected.push(await outcomeOf(apart, each))
        const outcomes = await Promise.all(steps.map((each) => outcomeOf(nodes[turn % 3], each)))
        expect(outcomes.map(steady)).toEqual(expected.map(steady))
      }
      expect((await journalOf(together)).map(steady)).toEqual((await journalOf(apart)).map(steady))
    }
  })

  test('let a claim see what a neighbour did to ready work just before', async () => {
    const [together, apart] = [await open(), await open()]
    const by = (operation, input) => ({ operation, input: { actor: 'planner', ...input } })
    const blocking = (issue_id, depends_on_id) => ({ edges: [{ issue_id, depends_on_id, type: 'blocks' }] })
    const neighbours = {
      create: (id) => by(createIssue, { id: id('new'), title: 'New', issue_type: 'task', priority: 0 }),
      raise: (id) => by(updateIssue, { id: id('last'), patch: { priority: 0 } }),
      lower: (id) => by(updateIssue, { id: id('b'), patch: { priority: 4 } }),
      assign: (id) => by(updateIssue, { id: id('b'), patch: { assignee: 'cat' } }),
      comment: (id) => ({ operation: addComment, input: { id: id('b'), author: 'cat', text: 'Seen' } }),
      release: (id) => by(releaseIssue, { id: id('a'), force: true }),
      reopen: (id) => by(reopenIssue, { id: id('closed') }),
      close: (id) => by(closeIssue, { id: id('b') }),
      block: (id) => by(addDependencies, blocking(id('b'), id('last'))),
      unblock: (id) => by(closeIssue, { id: id('last') }),
      defer: (id) => by(updateIssue, { id: id('epic'), patch: { defer_until: '2999-01-01T00:00:00Z' } }),
      remove: (id) => by(deleteIssues, { ids: [id('b')], force: true }),
    }
    for (const [turn, [name, neighbour]] of Object.entries(neighbours).entries()) {
      const id = (end) => `bd-${name}-${end}`
      // Older than those of earlier turns, so that they come first.
      const ready = { priority: 1, created_at: `${2020 - turn}-01-01T00:00:00Z` }
      const issues = {
        ...Object.fromEntries(['a', 'c', 'd', 'last'].map((end) => [id(end), ready])),
        [id('epic')]: { ...ready, status: 'in_progress' },
        [id('b')]: { ...ready, edges: [`parent-child ${id('epic')}`] },
        [id('closed')]: { ...ready, priority: 0, status: 'closed' },
        [id('blocked')]: { ...ready, priority: 0, edges: [`blocks ${id('last')}`] },
      }
      const claim = (actor) => ({ operation: claimNextIssue, input: { actor, sort: 'priority' } })
      const steps = [claim('ant'), neighbour(id), claim('bee'), claim('cat')]
      for (const store of [together, apart]) await seed(store, issues)
      const expected = []
      for (const each of steps) expected.push(await outcomeOf(apart, each))
      const outcomes = await Promise.all(steps.map((each) => outcomeOf(together, each)))
      expect(expected[1].code, name).toBeUndefined()
      expect(outcomes.map(steady), name).toEqual(expected.map(steady))
    }
  })

  test('mint no id that was once in use', async () => {
    const store = await open()
    const digits = range(36).map((n) => `('${n.toString(36)}')`)
    await runSqlFromOutside(
      store,
      `with digits (digit) as (values ${digits}) insert into former_ids (id, created_at)
        select 'bd-' || a.digit || b.digit || c.digit, '' from digits a, digits b, digits c where a.digit < 'a'`,
    )
    const create = () => call(store, createIssue, { actor: 'ant', title: 'New', issue_type: 'task' })
    const ids = (await Promise.all(range(48).map(create))).map(({ id }) => id)
    expect(ids.filter((id) => !/^bd-([a-z]..|....)$/.test(id))).toEqual([])
  })

  test('apply one idempotency key once', async () => {
    const store = await open()
    const input = { actor: 'ant', title: 'New', issue_type: 'task' }
    const send = (key) => store.run(createIssue, input, { idempotency: { key, fingerprint: 'same' } })
    const [first, other, twin] = await Promise.all(['a', 'b', 'a'].map(send))
    expect([twin, ...(await Promise.all(['b', 'a'].map(send)))]).toEqual([first, other, first])
    expect(await journalOf(store)).toHaveLength(2)
  })

  test("see another process's change that made no feed entry, and one from outside", async () => {
    const store = await open()
    await addIssue(store, 'bd-a')
    await call(store, claimIssue, { id: 'bd-a', actor: 'ant' })
    await (await openAgain(store)).write({
      command: 'quiet',
      apply: async (write) => write.change(db.updateTable('issues').set({ claim_mark: 'other' })),
    })
    await expect(
      call(store, heartbeatIssue, { id: 'bd-a', actor: 'ant', expected_mark: 'other' }),
    ).resolves.toBeDefined()
    await runSqlFromOutside(store, `update issues set title = 'Edited'`)
    expect((await call(store, closeIssue, { id: 'bd-a', actor: 'ant' })).issue.title).toBe('Edited')
  })

  test('keep nothing of a write that was refused after it had edited an issue', async () => {
    const store = await open()
    await addIssue(store, 'bd-a', { status: 'in_progress' })
    const refused = store.write({
      command: 'refused',
      async apply(write) {
        write.issues.set(await write.issues.get('bd-a'), { title: 'Never' })
        throw new Error('refused')
      },
    })
    await Promise.all([expect(refused).rejects.toThrow('refused'), addIssue(store, 'bd-b')])
    await call(store, updateIssue, { id: 'bd-a', actor: 'ant', patch: { priority: 0 } })
    expect((await rowOf(store, 'bd-a')).fields_json).toContain('"title":"Issue bd-a"')
  })
})

describe.each(engines.filter(({ name }) => name === 'postgres'))('a group on $name', ({ open }) => {
  async function relayed() {
    const store = await seed(await open(), Object.fromEntries(range(40).map((n) => [`bd-${n}`, {}])))
    const relay = await startRelay(locationOf(store).url)
    const node = await openStore({ ...locationOf(store), url: relay.url })
    onTestFinished(() => node.close())
    await addIssue(node, 'bd-first')
    return { relay, node }
  }

  test('of 16 claims, closes or creates costs at most four round trips, with idempotency keys too', async () => {
    const { relay, node } = await relayed()
    let keys = 0
    const steps = {
      claims: (n) => [claimNextIssue, { actor: `agent${n}`, sort: 'priority' }],
      closes: (n) => [closeIssue, { id: `bd-${20 + n}`, actor: 'ant', force: true }],
      creates: () => [createIssue, { actor: 'ant', title: 'New', issue_type: 'task' }],
      mixed: (n) => Object.values(steps)[n % 3](n),
    }
    for (const [name, stepOf] of Object.entries(steps)) {
      relay.roundTrips = 0
      await Promise.all(
        range(16).map((n) => node.run(...stepOf(n), { idempotency: { key: `${keys++}`, fingerprint: '' } })),
      )
      expect(relay.roundTrips, name).toBeGreaterThan(0)
      expect(relay.roundTrips, name).toBeLessThanOrEqual(4)
    }
  })

  test('notifies after its commit, so that other workspaces need not wait for its sync', async () => {
    const { relay, node } = await relayed()
    const sent = []
    relay.intercept = (chunk) => void sent.push(chunk.toString('latin1'))
    await addIssue(node, 'bd-second')
    expect(sent.join('').match(/commit\0|notify /g)).toEqual(['commit\0', 'notify '])
  })
})
