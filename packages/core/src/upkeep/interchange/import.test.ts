import { describe, expect, test } from 'vitest'
import { db } from '../../db/query.ts'
import { claimIssue } from '../../subjects/claims/claim.ts'
import { setSetting } from '../../subjects/settings/stored.ts'
import { addIssue, engines, journalOf, openAgain, rowOf, runSqlFromOutside } from '../../testing/index.ts'
import type { Store } from '../../transactions/store.ts'
import { staleColumns } from '../rebuild.ts'
import {
  edges,
  exportLines,
  exportText,
  importLines,
  JANUARY,
  jsonl,
  line,
  MARCH,
  prepare,
} from './testing/index.ts'

const comment = (text: string, id: string | number = text) => ({
  id,
  author: 'agent-1',
  text,
  created_at: JANUARY,
})
const filler = (count: number) => Array.from({ length: count }, (_, n) => line(`bd-f${n}`))
/** Less the mark that every commit changes, even an empty one. */
const stateOf = (store: Store) => store.read(async ({ state: { last_commit: _, ...rest } }) => rest)

async function blockedIds(store: Store) {
  const query = db.selectFrom('issues').select('id').where('is_blocked', '=', 1).orderBy('id')
  return (await store.read((reader) => reader.all(query))).map(({ id }) => id)
}

describe.each(engines)('import on $name', ({ open }) => {
  test.each([
    ['status', { status: 'open' }, { claim_mark: '', auto_reclaim: 0 }],
    ['assignee', { assignee: 'agent-2' }, { claim_mark: '', auto_reclaim: 0 }],
    ['title', { title: 'Renamed' }, { claim_mark: 'tab-1', auto_reclaim: 1 }],
  ])('a claim keeps its mark only while it lasts: a line with a new %s', async (_, change, custody) => {
    const store = await open()
    await addIssue(store, 'bd-a')
    await store.run(claimIssue, { id: 'bd-a', actor: 'agent-1', auto_reclaim: true }, { mark: 'tab-1' })
    const [held] = await exportLines(store)
    await runSqlFromOutside(store, `update issues set lease_expires_at = '2026-01-01T00:00:00.000000000Z'`)
    await importLines(store, [{ ...held, ...change, updated_at: new Date(Date.now() + 1000).toISOString() }])
    expect(await rowOf(store, 'bd-a')).toMatchObject({ ...change, ...custody })
  })

  test('only a newer line replaces fields, and any line adds labels and comments', async () => {
    const store = await open()
    const ids = ['bd-older', 'bd-same', 'bd-newer', 'bd-undated']
    await importLines(
      store,
      ids.map((id) => line(id, { notes: 'ours', owner: 'agent-1', labels: ['ours'] })),
    )
    const theirs = { title: 'Theirs', labels: ['theirs'], comments: [comment('hello')] }
    const report = await importLines(store, [
      line('bd-older', { ...theirs, updated_at: '2026-01-31T23:59:59.999999999Z' }),
      line('bd-same', { ...theirs, updated_at: '2026-02-01T02:00:00+02:00' }),
      line('bd-newer', { ...theirs, updated_at: '2026-02-01T00:00:00.000000001Z' }),
      line('bd-undated', { ...theirs, updated_at: undefined }),
    ])

    expect(report).toMatchObject({
      created: 0,
      updated: 4,
      skipped: 0,
      stale_skipped_ids: ['bd-older'],
      tie_kept_local_ids: ['bd-same', 'bd-undated'],
    })
    const summary = ({ id, title, notes, owner, labels, comment_count }) => [
      id,
      title,
      notes,
      owner,
      labels.join(),
      comment_count,
    ]
    expect((await exportLines(store)).map(summary)).toEqual([
      ['bd-newer', 'Theirs', undefined, 'agent-1', 'ours,theirs', 1],
      ['bd-older', 'Issue bd-older', 'ours', 'agent-1', 'ours,theirs', 1],
      ['bd-same', 'Issue bd-same', 'ours', 'agent-1', 'ours,theirs', 1],
      ['bd-undated', 'Issue bd-undated', 'ours', 'agent-1', 'ours,theirs', 1],
    ])
  })

  test('of two lines with one id the newer wins, in either order and however far apart', async () => {
    const store = await open()
    const [older, newer] = [{ title: 'Older' }, { title: 'Newer', updated_at: MARCH }]
    const lines = [line('bd-a', older), line('bd-b', newer), line('bd-c', older), line('bd-c', newer)]
    await importLines(store, [...lines, ...filler(250), line('bd-a', newer), line('bd-b', older)])
    for (const id of ['bd-a', 'bd-b', 'bd-c']) expect((await rowOf(store, id))?.title).toBe('Newer')
  })

  test('the same input a second time writes nothing', async () => {
    const store = await open()
    const lines = [
      line('bd-1', {
        labels: ['a'],
        comments: [comment('one', 1), { text: 'no id' }],
        ...edges('blocks bd-2'),
      }),
      { id: 'bd-2', title: 'No times', status: 'closed' },
      { _type: 'memory', key: 'k', value: 'v' },
    ]
    await importLines(store, lines)
    const before = await stateOf(store)
    expect(await importLines(store, lines)).toMatchObject({
      unchanged: 2,
      updated: 0,
      tie_kept_local_ids: [],
    })
    expect(await stateOf(store)).toEqual(before)
  })

  test('a failure after some batches are written leaves no trace, and neither does a dry run', async () => {
    const store = await open()
    const before = await stateOf(store)
    const lines = [
      line('bd-1', { issue_type: 'rig' }),
      { _type: 'memory', key: 'k', value: 'v' },
      ...filler(250),
    ]
    const onProgress = ({ phase, issues }) => {
      if (phase === 'writing' && issues > 150) throw new Error('cut short')
    }
    await expect(importLines(store, lines, { onProgress })).rejects.toThrow('cut short')
    const rehearsal = await importLines(store, lines, { dryRun: true })

    expect(await stateOf(store)).toEqual(before)
    expect(await exportText(store)).toBe('')
    expect(await journalOf(store)).toEqual([])
    expect(rehearsal).toEqual({ ...(await importLines(store, lines)), dry_run: true })
  })

  test('others write while the input is still being read', async () => {
    const store = await open()
    const other = await openAgain(store, { lockTimeoutMs: 100 })
    async function* slowly() {
      yield jsonl(filler(250))
      await addIssue(other, 'bd-meanwhile')
      yield jsonl([line('bd-meanwhile', { created_at: undefined })])
    }
    const prepared = await prepare(slowly())
    const report = await prepared.into(store).finally(() => prepared.close())
    expect(report).toMatchObject({ created: 250, stale_skipped_ids: ['bd-meanwhile'] })
  })

  test('is_blocked and the counts are worked out afresh, whatever the order of lines', async () => {
    const store = await open()
    await importLines(store, [
      line('bd-child', edges('parent-child bd-epic')),
      line('bd-claims', { is_blocked: true, dependent_count: 9, ...edges('blocks bd-done') }),
      line('bd-done', { status: 'closed' }),
      ...filler(250),
      line('bd-epic', edges('blocks bd-f0', 'related bd-done')),
    ])
    expect(await blockedIds(store)).toEqual(['bd-child', 'bd-epic'])

    await importLines(store, [
      line('bd-f0', { status: 'closed', updated_at: MARCH, comments: [comment('done')] }),
    ])
    expect(await blockedIds(store)).toEqual([])
    const stale = await store.read(async (reader) =>
      staleColumns(reader, await reader.all(db.selectFrom('issues').selectAll())),
    )
    expect([...stale.values()]).toEqual([])
  })

  test('edges that dangle, loop or point down their own tree are kept and named', async () => {
    const store = await open()
    const { warnings, dependencies } = await importLines(store, [
      line('bd-a', edges('blocks bd-b')),
      line('bd-b', edges('blocks bd-a')),
      line('bd-epic', edges('blocks bd-epic.1')),
      line(
        'bd-epic.1',
        edges('parent-child bd-epic', 'blocks bd-gone', 'blocks external:x', 'parent_child bd-a'),
      ),
    ])
    expect(dependencies).toBe(7)
    expect(warnings).toEqual([
      expect.stringMatching(/parent_child \(1\) .* do not act as parent-child/),
      expect.stringMatching(/not here \(1\).*: bd-epic.1 -> bd-gone \(blocks\)$/),
      expect.stringMatching(/descendant \(1\).*: bd-epic -> bd-epic.1 \(blocks\)$/),
      expect.stringMatching(/cycle \(1\).*: bd-b -> bd-a \(blocks\)$/),
    ])
    expect(await blockedIds(store)).toEqual(['bd-a', 'bd-b'])
  })

  test('the report names whatever is not kept', async () => {
    const store = await open()
    await importLines(store, [
      line('bd-1', edges('blocks bd-2')),
      { _type: 'memory', key: 'k', value: 'ours' },
    ])
    const report = await importLines(store, [
      { _schema: 'beads/1' },
      line('bd-1', {
        updated_at: MARCH,
        created_at: '2026-01-01T00:00:01Z',
        mood: 'calm',
        ...edges('related bd-2'),
      }),
      line('bd-2', {
        _schema: 1,
        heartbeat_at: JANUARY,
        comments: [{ ...comment('a', 1), likes: 2 }, comment('b', 1)],
      }),
      line('bd-3', { dependencies: [{ issue_id: 'bd-2', depends_on_id: 'bd-1', type: 'blocks' }] }),
      line('bd-4', { status: 'tombstone' }),
      { _type: 'memory', key: 'empty', value: '' },
      { _type: 'memory', key: 'k', value: 'theirs' },
    ])
    expect(report).toMatchObject({
      tombstone_ids: ['bd-4'],
      empty_memory_lines: [6],
      replaced_memory_keys: ['k'],
      skipped_dependencies: [
        'bd-1 -> bd-2 (related): there is a blocks edge already',
        'bd-2 -> bd-1 (blocks): it is on the line of bd-3',
      ],
      comments: 2,
    })
    expect(report.members_not_kept).toEqual({
      _schema: 1,
      mood: 1,
      created_at: 1,
      heartbeat_at: 1,
      'comments.likes': 1,
      'comments.id': 1,
    })
  })

  test('no child number is reused: not of a line, a tombstone or the target of an edge', async () => {
    const store = await open()
    await importLines(store, [
      line('bd-a.7'),
      line('bd-b.8', { status: 'tombstone' }),
      line('bd-x', edges('related bd-c.9')),
      ...['bd-a', 'bd-b', 'bd-c'].map((id) => line(id)),
    ])
    const childOf = async (parent_id: string) => (await addIssue(store, '', { id: undefined, parent_id })).id
    expect([await childOf('bd-a'), await childOf('bd-b'), await childOf('bd-c')]).toEqual([
      'bd-a.8',
      'bd-b.9',
      'bd-c.10',
    ])
  })

  test('a line without an id is not given one that a later line has', async () => {
    const store = await open()
    await store.run(setSetting, { key: 'issue_id_mode', value: 'counter' })
    const { ids } = await importLines(store, [{ title: 'Unnamed' }, ...filler(150), line('bd-1')], {
      listIds: true,
    })
    expect(ids?.slice(-2)).toEqual(['bd-1', 'bd-2'])
    expect(await rowOf(store, 'bd-2')).toMatchObject({ title: 'Unnamed', status: 'open', priority: 2 })
  })

  test("new statuses and types join the workspace's own", async () => {
    const store = await open()
    await store.run(setSetting, { key: 'status.custom', value: 'review:wip' })
    const report = await importLines(store, [
      line('bd-1', { status: 'QA', issue_type: 'rig' }),
      line('bd-2', { status: 'review' }),
    ])
    expect(report).toMatchObject({ added_statuses: ['QA'], added_types: ['rig'] })
    await addIssue(store, 'bd-3', { status: 'QA', issue_type: 'rig' })
    expect(await store.read(async ({ settings }) => settings.statuses.get('review'))).toBe('wip')
  })

  test('it is one write, journaled, whose feed entry is tagged *', async () => {
    const store = await open()
    const lines = [
      line('bd-1', { labels: ['a'], comments: [comment('hi')], ...edges('blocks bd-2') }),
      line('bd-2'),
    ]
    await importLines(store, lines, { actor: 'agent-1' })
    const journal = await journalOf(store)
    expect(journal.map(({ op, issue_id, actor = '' }) => `${op} ${issue_id} ${actor}`.trim())).toEqual([
      'create bd-1 agent-1',
      'dep_add bd-1 agent-1',
      'comment bd-1 agent-1',
      'create bd-2 agent-1',
      'update bd-1',
    ])
    expect(journal.at(-1)?.issue).toMatchObject({ labels: ['a'], is_blocked: true })
    const feed = await store.read((reader) =>
      reader.all(db.selectFrom('changes').selectAll().where('sequence', '>', 1)),
    )
    expect(feed).toMatchObject([{ resource_tags: '["*"]', journal_count: 5 }])
  })
})
