import { applyBatch, DEFAULT_JOURNAL_SETTINGS, pruneJournal, renameIssue, sweepIssues } from '@strand/core'
import { call, engines, historyRowsOf, journalOf, sqlite, trimDeletedIssues } from '@strand/core/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { libraryOver, task } from './testing/index.ts'

const actor = 'agent-1'

async function start(store) {
  const workspace = libraryOver(store)
  await workspace.createIssue(task('bd-a'))
  return {
    store,
    workspace,
    update: (patch, reason?) => workspace.updateIssue('bd-a', { actor, patch, reason }),
    events: async (id = 'bd-a') => (await workspace.getIssueHistory(id)).items.reverse(),
    stored: () => historyRowsOf(store),
  }
}

describe.each(engines)('history on $name', ({ open }) => {
  test('every kind of write says who, what and why', async () => {
    const { store, workspace, update, events } = await start(await open())
    await workspace.createIssue(task('bd-up'))
    await update({ priority: 0 }, 'urgent')
    await update({ add_labels: ['web'] }, 'sorted')
    await update({ parent_id: 'bd-up' }, 'moved')
    await update({ parent_id: '', labels: [] }, 'undone')
    await update({ priority: 0 }, 'no change')
    await workspace.claimIssue('bd-a', { actor })
    await workspace.releaseIssue('bd-a', { actor, reason: 'stuck' })
    const comment = await workspace.addComment('bd-a', { author: actor, text: 'Hello' })
    await workspace.compareAndSetMetadata('bd-a', { actor, key: 'n', value: 1 })
    await workspace.closeIssue('bd-a', { actor, reason: 'done' })
    await workspace.reopenIssue('bd-a', { actor, reason: 'not done' })
    const ends = { source: { id: 'bd-a' }, target: { id: 'bd-up' }, type: 'related' }
    const items = [1, 1, 2].map((n) => ({ kind: 'dep_add', dep_add: { ...ends, metadata: { n } } }))
    await call(store, applyBatch, { actor, items })
    await call(store, renameIssue, { actor, id: 'bd-a', new_id: 'bd-z' })

    const [created, ...rest] = await events('bd-z')
    expect(created).toMatchObject({ event_type: 'created', actor: 'planner', issue_id: 'bd-z' })
    expect(new Set(rest.map((event) => event.actor))).toEqual(new Set([actor]))
    const holding = (text) => expect.stringContaining(text)
    expect(rest.map((event) => [event.event_type, event.old_value, event.new_value, event.comment])).toEqual([
      ['updated', '{"priority":2}', '{"priority":0}', 'urgent'],
      ['label_added', undefined, 'web', 'sorted'],
      ['dependency_added', undefined, 'parent-child bd-up', 'moved'],
      ['label_removed', 'web', undefined, 'undone'],
      ['dependency_removed', 'parent-child bd-up', undefined, 'undone'],
      ['claimed', holding('"status":"open"'), holding('"assignee":"agent-1"'), undefined],
      ['unclaimed', holding('"assignee":"agent-1"'), holding('"status":"open"'), 'stuck'],
      ['commented', undefined, comment.id, undefined],
      ['updated', '{"metadata":{}}', '{"metadata":{"n":1}}', undefined],
      ['closed', holding('"status":"open"'), 'done', 'done'],
      ['reopened', holding('"status":"closed"'), 'not done', 'not done'],
      ['dependency_added', undefined, 'related bd-up', undefined],
      ['dependency_updated', 'related bd-up {"n":1}', 'related bd-up {"n":2}', undefined],
      ['renamed', 'bd-a', 'bd-z', undefined],
    ])
  })

  test('it outlives the journal, and goes with its issue, counted', async () => {
    const journal = { ...DEFAULT_JOURNAL_SETTINGS, enabled: true, retainDays: 0, retainRows: 0 }
    const { store, workspace, update, events, stored } = await start(await open({ journal }))
    await update({ priority: 0, add_labels: ['web'] })
    await workspace.createIssue(task('bd-b'))
    await workspace.closeIssue('bd-b', { actor })
    await pruneJournal(store, { before: 100 })
    expect([await journalOf(store), (await events()).length]).toEqual([[], 3])

    expect(await workspace.deleteIssues({ ids: ['bd-a'] })).toMatchObject({ events: 3 })
    expect(await call(store, sweepIssues, { tier: 'durable', pattern: 'bd-*' })).toMatchObject({ events: 2 })
    await workspace.setSetting('deleted.keep', { value: '0d' })
    await store.write({ command: 'prune', apply: trimDeletedIssues })
    expect(await stored()).toEqual([])
    await expect(events()).rejects.toMatchObject({ code: 'not_found' })
  })
})

test('it grows with the change, and not with the issue', async () => {
  const { update, stored } = await start(await sqlite.open())
  const large = (letter) => letter.repeat(10_000)
  await update({ notes: large('n'), description: large('a'), metadata: { set: { blob: large('m') } } })
  for (let round = 0; round < 10; round++)
    await update({ append_notes: 'more', metadata: { set: { round } } })
  for (const letter of 'bcd') await update({ description: large(letter) })
  const copiesOf = async (letter) => JSON.stringify(await stored()).split(large(letter)).length - 1
  // The newest version of a text is in the issue.
  expect(await Promise.all([...'nmabcd'].map(copiesOf))).toEqual([0, 1, 1, 1, 1, 0])
})

test('every version of a text can be read back, after any mix of appends and rewrites', async () => {
  const { workspace } = await start(await sqlite.open())
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '🧵'), maxLength: 3 })
  const patches = fc.array(fc.oneof(fc.record({ notes: text }), fc.record({ append_notes: text })), {
    maxLength: 8,
  })
  const holds = fc.asyncProperty(patches, (patches) =>
    workspace.tx(async (tx) => {
      const { id } = await tx.createIssue({ actor, title: 'Notes' })
      const versions = []
      for (const patch of patches) {
        const { issue, changed } = await tx.updateIssue(id, { actor, patch })
        if (changed) versions.push(issue.notes ?? '')
      }
      let notes = ''
      const { items } = await tx.getIssueHistory(id)
      const replayed = items
        .reverse()
        .slice(1)
        .map(({ old_value, new_value }) => {
          const [before, after] = [JSON.parse(old_value), JSON.parse(new_value)]
          expect(before.notes ?? notes).toBe(notes)
          notes = after.notes ?? notes + after.append_notes
          return notes
        })
      expect(replayed).toEqual(versions)
    }),
  )
  await fc.assert(holds, { seed: 1, numRuns: 40 })
})
