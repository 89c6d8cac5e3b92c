import { describe, expect, test } from 'vitest'
import { db } from '../../db/query.ts'
import { claimIssue } from '../../subjects/claims/claim.ts'
import { removeDependency } from '../../subjects/dependencies/edit-dependencies.ts'
import {
  closeIssue,
  createIssue,
  deleteIssues,
  renameIssue,
  updateIssue,
} from '../../subjects/issues/index.ts'
import { forgetMemory, rememberMemory } from '../../subjects/settings/memories.ts'
import { setSetting } from '../../subjects/settings/stored.ts'
import { call, engines, link, rowOf } from '../../testing/index.ts'
import { hoursFromNow } from '../../testing/seed.ts'
import { staleColumns } from '../rebuild.ts'
import {
  edges,
  exportLines,
  exportText,
  FEBRUARY,
  importLines,
  JANUARY,
  line,
  MARCH,
} from './testing/index.ts'

const actor = 'agent-1'
const LATER = hoursFromNow(1)
const patch = (store, id, patch) => call(store, updateIssue, { actor, id, patch })
const remove = (store, ...ids) => call(store, deleteIssues, { actor, ids, force: true })
const pull = async (into, from) => importLines(into, await exportLines(from))
const child = (id, title, created_at) =>
  line(id, {
    title,
    created_at,
    comments: [{ issue_id: id, text: `On ${title}` }],
    dependencies: [{ issue_id: id, type: 'parent-child', depends_on_id: id.replace(/\.\d+$/, '') }],
  })

/** Each issue by title, with the titles that its edges lead to, and its comments. */
async function outline(store) {
  const lines = await exportLines(store)
  const titleOf = (id) => lines.find((each) => each.id === id)?.title
  return lines
    .map(({ title, dependencies = [], comments = [] }) =>
      [
        title,
        ...dependencies.map((edge) => titleOf(edge.depends_on_id)),
        ...comments.map(({ text }) => text),
      ].join(' > '),
    )
    .sort()
}

describe.each(engines)('imports between clones on $name', ({ open }) => {
  async function clone(...lines) {
    const store = await open()
    await importLines(store, [line('bd-e', { title: 'Epic' }), ...lines])
    return store
  }

  test('another issue with a known id is renumbered once, with its edges, comments and children', async () => {
    const store = await clone(child('bd-e.1', 'Ours', JANUARY))
    const theirs = [
      line('bd-w', { title: 'Waits', ...edges('blocks bd-e.1') }),
      child('bd-e.1.1', 'Grandchild', FEBRUARY),
      child('bd-e.1', 'Theirs', FEBRUARY),
      child('bd-e.2', 'Next', FEBRUARY),
    ]
    expect((await importLines(store, theirs)).renumbered).toEqual([
      { from: 'bd-e.1', to: 'bd-e.3' },
      { from: 'bd-e.1.1', to: 'bd-e.3.1' },
    ])
    expect(await outline(store)).toEqual([
      'Epic',
      'Grandchild > Theirs > On Grandchild',
      'Next > Epic > On Next',
      'Ours > Epic > On Ours',
      'Theirs > Epic > On Theirs',
      'Waits > Theirs',
    ])
    expect(await importLines(store, theirs)).toMatchObject({ unchanged: 4, renumbered: [] })
    await importLines(store, [{ ...theirs[2], title: 'Retitled', updated_at: MARCH }])
    expect((await rowOf(store, 'bd-e.3'))?.title).toBe('Retitled')
  })

  test.each([
    ['2026-01-01T00:00:01Z', 1],
    ['2026-01-01T00:00:00.6004Z', 1],
    [undefined, 1],
    ['2026-01-01T00:00:02Z', 2],
    ['2026-01-01T00:00:00.9Z', 2],
  ])('in one file, an id made at 00.6 and again at %s is %i issues', async (created_at, created) => {
    const first = line('bd-a', { created_at: '2026-01-01T00:00:00.6Z' })
    const lines = [first, line('bd-a', { title: 'Other', created_at })]
    const store = await open()
    expect(await importLines(store, lines)).toMatchObject({ created })
    expect(await importLines(store, lines)).toMatchObject({ created: 0 })
  })

  test('three clones that renumber each other’s issues never double one', async () => {
    const stores = []
    for (const n of [1, 2, 3]) {
      const made = `2026-01-0${n}T00:00:00.5Z`
      stores.push(await clone(child('bd-e.1', `C${n}`, made), child('bd-e.1.1', `G${n}`, made)))
    }
    for (const [into, from] of ['01', '10', '21', '02', '12', '20', '01', '10'])
      await pull(stores[into], stores[from])
    const expected = [1, 2, 3].flatMap((n) => [`C${n} > Epic > On C${n}`, `G${n} > C${n} > On G${n}`])
    for (const store of stores) expect(await outline(store)).toEqual([...expected, 'Epic'].sort())
  })

  test('a removed edge stays out once its target is renamed', async () => {
    const lines = [line('bd-a', edges('blocks bd-b')), line('bd-b')]
    const store = await clone(...lines)
    await call(store, removeDependency, { actor, issue_id: 'bd-a', depends_on_id: 'bd-b' })
    await call(store, renameIssue, { actor, id: 'bd-b', new_id: 'bd-c' })
    expect(await importLines(store, lines)).toMatchObject({ created: 0, dependencies: 0 })
  })

  test('an edit that a newer line undoes is named', async () => {
    const store = await clone(line('bd-a', { notes: 'One' }))
    await patch(store, 'bd-a', { description: 'Ours', notes: 'One, two' })
    await call(store, closeIssue, { actor, id: 'bd-a', reason: 'Done' })
    const report = await importLines(store, [line('bd-a', { notes: 'One', priority: 0, updated_at: LATER })])
    expect(report.reverted_fields).toEqual(
      expect.arrayContaining(['bd-a: description', 'bd-a: notes', 'bd-a: status']),
    )
    expect(report.reverted_fields).not.toContain('bd-a: priority')
  })

  test('a random id that was deleted is not minted again, by a create or an import', async () => {
    const store = await open()
    await call(store, setSetting, { key: 'min_hash_length', value: '1' })
    const shortest = Array.from({ length: 36 }, (_, digit) => `bd-${digit.toString(36)}`)
    await importLines(
      store,
      shortest.map((id) => line(id)),
    )
    await remove(store, ...shortest)
    await call(store, createIssue, { actor, title: 'Created', issue_type: 'task' })
    await importLines(store, [{ title: 'Imported' }])
    const ids = (await exportLines(store)).map(({ id }) => id)
    expect(ids).toEqual(Array(2).fill(expect.stringMatching(/^bd-\w{2,}$/)))
  })

  test('a line follows its issue through renames', async () => {
    const store = await clone(line('bd-a'))
    await call(store, renameIssue, { actor, id: 'bd-a', new_id: 'bd-b' })
    await call(store, renameIssue, { actor, id: 'bd-b', new_id: 'bd-c' })
    const lines = [line('bd-a', { comments: [{ text: 'Late' }] })]
    expect(await importLines(store, lines, { listIds: true })).toMatchObject({ created: 0, ids: ['bd-c'] })
    await remove(store, 'bd-c')
    expect(await importLines(store, lines)).toMatchObject({ created: 0, deleted_skipped_ids: ['bd-a'] })
  })

  test('what was removed stays out, even after a round through a clone that still has it', async () => {
    const lines = [line('bd-a', { labels: ['x'], ...edges('blocks bd-e', 'related bd-b') }), line('bd-b')]
    const [ours, theirs] = [await clone(...lines), await clone(...lines)]
    await patch(ours, 'bd-a', { remove_labels: ['x'] })
    await call(ours, removeDependency, { actor, issue_id: 'bd-a', depends_on_id: 'bd-e' })
    await remove(ours, 'bd-b')
    await patch(ours, 'bd-a', { title: 'Edited afterwards' })
    const before = await exportText(ours)
    await importLines(ours, lines)
    await pull(theirs, ours)

    expect(await pull(ours, theirs)).toMatchObject({
      deleted_skipped_ids: ['bd-b'],
      skipped_labels: ['bd-a: x'],
      skipped_dependencies: [
        'bd-a -> bd-b (related): its target was deleted',
        'bd-a -> bd-e (blocks): it was removed here',
      ],
    })
    expect(await exportText(ours)).toBe(before)

    expect(await importLines(ours, lines, { restoreDeleted: true })).toMatchObject({ restored_ids: ['bd-b'] })
    expect(await outline(ours)).toContain('Edited afterwards > Issue bd-b')
  })

  test('what was written after the removal comes back', async () => {
    const store = await clone(line('bd-a', { labels: ['x'], ...edges('blocks bd-e') }), line('bd-b'))
    await patch(store, 'bd-a', { remove_labels: ['x'] })
    await call(store, removeDependency, { actor, issue_id: 'bd-a', depends_on_id: 'bd-e' })
    await remove(store, 'bd-b')
    const edge = (created_at) => ({ dependencies: [{ depends_on_id: 'bd-e', created_at }] })
    const report = await importLines(store, [
      line('bd-a', { updated_at: LATER, labels: ['x'], ...edge(JANUARY) }),
      line('bd-b', { updated_at: LATER }),
    ])
    expect(report).toMatchObject({ restored_labels: ['bd-a: x'], restored_ids: ['bd-b'], dependencies: 0 })
    expect(await importLines(store, [line('bd-a', edge(LATER))])).toMatchObject({ dependencies: 1 })
  })

  test('a memory never gets back a text that it held, and only a hash of that is stored', async () => {
    const memory = (value) => [{ _type: 'memory', key: 'k', value }]
    const store = await clone(...memory('first'))
    await importLines(store, memory('second'))
    await call(store, rememberMemory, { key: 'k', content: 'third' })
    await call(store, forgetMemory, { key: 'k' })
    for (const text of ['first', 'second', 'third'])
      expect(await importLines(store, memory(text))).toMatchObject({ memories: 0, stale_memory_keys: ['k'] })
    expect(await importLines(store, memory('fourth'))).toMatchObject({ memories: 1 })
    const traces = await store.read((reader) => reader.all(db.selectFrom('former_memories').selectAll()))
    expect(traces).toEqual(Array(3).fill({ digest: expect.stringMatching(/^[\w-]{22}$/) }))
  })

  test('a live lease stays, and the rest of a newer line is taken', async () => {
    const store = await clone()
    await call(store, claimIssue, { actor, id: 'bd-e' })
    const { status, assignee, lease_expires_at } = await rowOf(store, 'bd-e')
    for (const claim of [{}, { status, assignee: 'agent-2' }, { status: 'closed', assignee }]) {
      const report = await importLines(store, [line('bd-e', { updated_at: LATER, priority: 0, ...claim })])
      expect(report.lease_kept_ids).toEqual(['bd-e'])
    }
    await importLines(store, [line('bd-e', { updated_at: LATER, priority: 0, status, assignee })])
    expect(await rowOf(store, 'bd-e')).toMatchObject({ status, assignee, lease_expires_at, priority: 0 })
  })

  test('a lease copied from another clone does not keep out its holder’s close', async () => {
    const [ours, theirs] = [await clone(), await clone()]
    await call(theirs, claimIssue, { actor, id: 'bd-e' })
    await pull(ours, theirs)
    await call(theirs, closeIssue, { actor, id: 'bd-e' })
    await pull(ours, theirs)
    expect((await rowOf(ours, 'bd-e'))?.status).toBe('closed')
  })

  test('a blocker wins over a mere link: on its line, on another, or stored', async () => {
    const store = await clone(line('bd-c'))
    await link(store, 'bd-c related bd-e')
    await importLines(store, [
      line('bd-a', edges('related bd-e', 'blocks bd-e')),
      line('bd-b', edges('related bd-e')),
      line('bd-b', edges('blocks bd-e')),
      line('bd-c', edges('blocks bd-e')),
    ])
    for (const id of ['bd-a', 'bd-b', 'bd-c']) expect((await rowOf(store, id))?.is_blocked).toBe(1)
    const stale = await store.read(async (reader) =>
      staleColumns(reader, await reader.all(db.selectFrom('issues').selectAll())),
    )
    expect([...stale.values()]).toEqual([])
  })
})
