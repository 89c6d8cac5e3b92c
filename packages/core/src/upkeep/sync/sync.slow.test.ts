import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { claimIssue, listStaleIssues } from '../../subjects/claims/index.ts'
import { removeDependency } from '../../subjects/dependencies/index.ts'
import {
  addComment,
  closeIssue,
  createIssue,
  deleteIssues,
  renameIssue,
  undeleteIssues,
  updateIssue,
} from '../../subjects/issues/index.ts'
import { listReadyWork } from '../../subjects/ready/list-ready.ts'
import { listInbox } from '../../subjects/runs/inbox.ts'
import { rememberMemory } from '../../subjects/settings/index.ts'
import { addIssue, link, rowOf } from '../../testing/index.ts'
import { hoursFromNow } from '../../testing/seed.ts'
import { redactSecret } from '../redaction/index.ts'
import { readSyncStatus, resolveConflict } from './index.ts'
import { type Clone, converge, team } from './testing/team.ts'

/** Two clones that both have these issues. */
async function sharing(...ids: string[]) {
  const [one, two] = await team(2)
  for (const id of ids) await addIssue(one.store, id)
  await one.share()
  await two.pull()
  return [one, two]
}

/** Later than whatever came before, so that the order of edits is plain. */
async function edit(clone: Clone, id: string, patch: object) {
  await delay(3)
  return clone.run(updateIssue, { id, patch })
}

test.each([0, 1])('an undelete in clone %i reaches every clone, with its edges', async (index) => {
  const clones = await sharing('bd-a', 'bd-b')
  await link(clones[0].store, 'bd-b blocks bd-a')
  await converge(clones)
  await clones[0].run(deleteIssues, { ids: ['bd-a'], force: true })
  await converge(clones)
  await clones[index].run(undeleteIssues, { ids: ['bd-a'] })
  await converge(clones)
  expect(await clones[1 - index].issue('bd-b')).toMatchObject({ dependencies: [{ depends_on_id: 'bd-a' }] })
  expect([await clones[0].lines(), await clones[0].conflicts()]).toMatchObject([{ length: 2 }, []])
})

test('a redacted text goes from every clone, and no later file brings it back', async () => {
  const [text, [one, two]] = ['sk-live-4f9a8b7c6d5e', await sharing('bd-a', 'bd-b')]
  const filesWith = ({ root }: Clone) =>
    readdirSync(join(root, '.beads/sync')).filter((name) =>
      readFileSync(join(root, '.beads/sync', name), 'utf8').includes(text),
    )
  await edit(one, 'bd-a', { description: `Use ${text}`, design: `Long ${text} `.repeat(500) })
  await one.run(addComment, { id: 'bd-a', author: 'clone-1', text })
  await converge([one, two])
  const shared = filesWith(one)
  await edit(two, 'bd-a', { description: `Still use ${text}`, add_labels: [text] })
  await two.share()
  // Recorded but never written, with an edit that must not be lost with it.
  await edit(one, 'bd-b', { notes: text, design: text.repeat(500), priority: 0 })
  await one.sync({ upTo: 'record' })

  await redactSecret(one.store, { actor: 'lead', text })
  await one.sync()
  expect(filesWith(one)).toEqual(shared)
  expect(await one.pull()).toMatchObject({ waiting: [], refused: [] })
  await one.share()
  await two.pull()
  expect(await one.issue('bd-a')).toMatchObject({
    description: 'Still use [redacted]',
    labels: ['[redacted]'],
  })
  expect(await two.issue('bd-b')).toMatchObject({ notes: '[redacted]', priority: 0 })
  expect(await two.issue('bd-a')).toMatchObject({
    description: 'Still use [redacted]',
    comments: [{ text: '[redacted]' }],
  })

  await redactSecret(two.store, { actor: 'lead', text })
  await converge([one, two])
  for (const clone of [one, two]) {
    expect(JSON.parse(await redactSecret(clone.store, { actor: 'lead', text, dry_run: true })).count).toBe(0)
    expect(await clone.conflicts()).toEqual([])
    await clone.expectSound()
  }
})

test('the later edit wins by its own time, and the other is listed until someone picks', async () => {
  const [one, two] = await sharing('bd-a')
  await edit(one, 'bd-a', { title: 'First' })
  await edit(two, 'bd-a', { title: 'Second', append_notes: 'From two' })
  await edit(one, 'bd-a', { priority: 0, append_notes: 'From one' })
  await converge([two, one])
  expect(await one.issue('bd-a')).toMatchObject({ title: 'Second', priority: 0, notes: 'From two\nFrom one' })
  const [conflict, ...others] = await one.conflicts()
  expect([conflict.values, others]).toMatchObject([
    [
      { value: 'First', actor: 'clone-1' },
      { value: 'Second', actor: 'clone-2' },
    ],
    [],
  ])

  await expect(two.run(resolveConflict, { id: conflict.id, pick: 3 })).rejects.toThrow('from 1 to 2')
  await two.run(resolveConflict, { id: conflict.id, pick: 1 })
  await two.share()
  await one.pull()
  expect([(await one.issue('bd-a')).title, await one.conflicts()]).toEqual(['First', []])
})

test('of two claims the earlier wins, has no lease elsewhere, and is stale only after a day', async () => {
  const [one, two] = await sharing('bd-a')
  await one.run(claimIssue, { id: 'bd-a' })
  await delay(3)
  await two.run(claimIssue, { id: 'bd-a' })
  await one.share()
  await two.pull()
  expect(await rowOf(two.store, 'bd-a')).toMatchObject({ assignee: 'clone-1', lease_expires_at: null })
  await expect(edit(two, 'bd-a', { status: 'closed' })).rejects.toThrow('was taken from clone-2')

  expect((await two.run(listStaleIssues)).items).toEqual([])
  expect((await two.run(listInbox)).items).toEqual([])
  vi.useFakeTimers({ now: Date.now() + 25 * 3_600_000, toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  expect((await two.run(listStaleIssues)).items).toMatchObject([{ reason: 'no_lease' }])
  expect((await two.run(listInbox)).items).toMatchObject([{ reason: 'stranded' }])
})

test('a deferral that ends in a clone that is behind undoes nothing, and is no conflict', async () => {
  const ids = ['bd-closed', 'bd-claimed', 'bd-later']
  const [one, two] = await sharing(...ids)
  for (const id of ids) await edit(one, id, { status: 'deferred', defer_until: hoursFromNow(1) })
  await one.share()
  await two.pull()
  await one.run(closeIssue, { id: 'bd-closed' })
  await edit(one, 'bd-claimed', { status: 'in_progress', assignee: 'clone-1' })
  await edit(one, 'bd-later', { defer_until: '2999-01-01T00:00:00Z' })

  vi.useFakeTimers({ now: Date.now() + 2 * 3_600_000, toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  expect((await two.run(listReadyWork)).items).toHaveLength(3)
  await converge([one, two])
  expect([(await two.run(listReadyWork)).items, await two.conflicts()]).toEqual([[], []])
  expect(await two.issue('bd-closed')).toMatchObject({ status: 'closed' })
  expect(await two.issue('bd-claimed')).toMatchObject({ status: 'in_progress', assignee: 'clone-1' })
})

test('the younger of two issues with one id moves with its children, and its author is told once', async () => {
  const [one, two] = await sharing('bd-e')
  const child = (clone: Clone, parent_id: string, title: string) =>
    clone.run(createIssue, { title, issue_type: 'task', parent_id })
  await child(one, 'bd-e', 'Older')
  await delay(3)
  await child(two, 'bd-e', 'Younger')
  await child(two, 'bd-e.1', 'Grandchild')
  await converge([one, two])
  expect(Object.fromEntries((await one.lines()).map(({ id, title }) => [id, title]))).toMatchObject({
    'bd-e.1': 'Older',
    'bd-e.2': 'Younger',
    'bd-e.2.1': 'Grandchild',
  })
  expect((await one.conflicts()).map(({ kind }) => kind)).toEqual(['renumbered', 'renumbered'])

  for (const actor of ['agent-1', 'agent-2']) {
    const comment = () => two.run(addComment, { actor: undefined, id: 'bd-e.1', author: actor, text: 'Done' })
    await expect(comment()).rejects.toThrow(/bd-e.1 is now "Older".*"Younger", is now bd-e.2/)
    await comment()
  }
  await one.run(closeIssue, { id: 'bd-e.1' })
})

test('an issue lives if it is edited or linked to while it is deleted, and a shared cycle is listed', async () => {
  const [one, two] = await sharing('bd-a', 'bd-b', 'bd-c', 'bd-x', 'bd-y')
  await one.run(deleteIssues, { ids: ['bd-a', 'bd-b', 'bd-c'] })
  await link(one.store, 'bd-x blocks bd-y')
  await edit(two, 'bd-a', { title: 'Still wanted' })
  await link(two.store, 'bd-y blocks bd-x', 'bd-x related bd-b')
  await converge([one, two])
  expect((await one.lines()).map(({ id }) => id).sort()).toEqual(['bd-a', 'bd-b', 'bd-x', 'bd-y'])
  const conflicts = await one.conflicts()
  expect(conflicts.map(({ kind, issue_id }) => `${kind} ${issue_id}`)).toEqual([
    'deleted bd-a',
    'deleted bd-b',
    'cycle bd-x',
  ])
  await one.run(resolveConflict, { id: conflicts[0].id, pick: 1 })
  expect(await one.issue('bd-a')).toBeUndefined()
})

test('a clone that starts late from an old export reverts nothing, and doubles nothing', async () => {
  const [one, two] = await team(2, { init: false })
  const times = { created_at: '2025-01-01T00:00:00Z', updated_at: '2025-01-02T00:00:00Z' }
  const comments = [{ author: 'planner', text: 'No id' }]
  const old = ['bd-a', 'bd-b'].map((id) => ({ id, title: 'Old', labels: ['old'], comments, ...times }))
  await one.import(old)
  await one.sync({ init: true })
  await edit(one, 'bd-a', { title: 'New', remove_labels: ['old'] })
  await one.run(deleteIssues, { ids: ['bd-b'] })
  await one.share()

  await two.import(old)
  expect(await two.pull()).toBeUndefined()
  await two.sync({ init: true })
  await converge([one, two])
  const [issue, ...others] = await two.lines()
  expect([issue.title, issue.labels, issue.comment_count, others]).toEqual(['New', undefined, 1, []])
  expect(await two.conflicts()).toEqual([])
  await two.expectSound()
})

test('ephemeral issues stay local, and an append writes only its text', async () => {
  const [one] = await team(1)
  await addIssue(one.store, 'bd-a', { notes: 'A long log' })
  await one.sync()
  await addIssue(one.store, 'bd-wisp-1', { ephemeral: true })
  await link(one.store, 'bd-a related bd-wisp-1')
  await edit(one, 'bd-a', { append_notes: 'One more' })
  const [file] = (await one.sync()).files
  expect(readFileSync(join(one.root, file), 'utf8')).toMatch(/"append":\{"notes":"\\nOne more"\}/)
  expect(readFileSync(join(one.root, file), 'utf8')).not.toMatch(/wisp|long log/)
  expect((await one.issue('bd-a')).dependencies).toHaveLength(1)
})

test('a promoted issue is shared with the edges to it, and one made ephemeral stays shared', async () => {
  const [one, two] = await sharing('bd-a')
  await addIssue(one.store, 'bd-w', { ephemeral: true })
  await link(one.store, 'bd-a related bd-w')
  await one.sync()
  await edit(one, 'bd-w', { persistence: 'persistent' })
  await edit(two, 'bd-a', { priority: 0 })
  await converge([one, two])
  expect((await two.issue('bd-a')).dependencies).toMatchObject([{ depends_on_id: 'bd-w' }])

  await edit(two, 'bd-w', { persistence: 'ephemeral' })
  await edit(one, 'bd-w', { title: 'Kept' })
  await converge([one, two])
  for (const clone of [one, two]) {
    expect(await rowOf(clone.store, 'bd-w')).toMatchObject({ title: 'Kept', ephemeral: 1, incoming_count: 1 })
    await clone.expectSound()
  }
})

test('the author of an ephemeral issue is told when a shared one takes its id', async () => {
  const [one, two] = await sharing()
  await addIssue(one.store, 'bd-a', { title: 'Shared' })
  await addIssue(two.store, 'bd-a', { title: 'Local', ephemeral: true })
  await converge([one, two])
  await expect(two.run(closeIssue, { id: 'bd-a' })).rejects.toThrow(/"Shared".*"Local", is now bd-wisp-/)
})

test('an old export brings back nothing that was removed, even in a clone that never held it', async () => {
  const [one, two] = await team(2)
  for (const id of ['bd-a', 'bd-b', 'bd-c', 'bd-e', 'bd-e.1'])
    await addIssue(one.store, id, { labels: ['old'] })
  await link(one.store, 'bd-a blocks bd-b', 'bd-a parent-child bd-e')
  await one.run(rememberMemory, { key: 'k', content: 'Old' })
  await one.sync()
  const old = await one.lines()
  await edit(one, 'bd-a', { remove_labels: ['old'], parent_id: '' })
  await one.run(removeDependency, { issue_id: 'bd-a', depends_on_id: 'bd-b' })
  await one.run(renameIssue, { id: 'bd-c', new_id: 'bd-d' })
  await one.run(deleteIssues, { ids: ['bd-e.1'] })
  await one.run(rememberMemory, { key: 'k', content: 'New' })
  await converge([one, two])

  expect(await two.import(old)).toMatchObject({ deleted_skipped_ids: ['bd-e.1'], stale_memory_keys: ['k'] })
  expect(await two.export()).toBe(await one.export())
  await two.run(createIssue, { title: 'Next', issue_type: 'task', parent_id: 'bd-e' })
  expect((await two.issue('bd-e.2')).title).toBe('Next')
})

test("files wait while they are on a stranger's branch, or build on one that is missing", async () => {
  const [one, two] = await sharing('bd-a')
  for (const title of ['Second', 'Third']) {
    await edit(one, 'bd-a', { title })
    await one.sync()
  }
  two.git('fetch', one.root, 'main:stranger')
  two.git('checkout', '-b', 'review')
  two.git('cherry-pick', 'stranger')
  expect((await two.takeIn()).waiting).toMatchObject([{ reason: 'the default branch does not have it' }])
  expect((await two.sync({ accept: true })).waiting).toMatchObject([
    { reason: expect.stringMatching(/builds on/) },
  ])
  two.git('checkout', 'stranger')
  expect((await readSyncStatus(two.store, two.root)).waiting).toHaveLength(2)
  expect((await two.issue('bd-a')).title).toBe('Issue bd-a')
  await two.sync({ accept: true })
  expect((await two.issue('bd-a')).title).toBe('Third')
})

test('an unsound file is refused by name and the rest go on, whatever their line endings', async () => {
  const [one, two] = await team(2)
  const harms: [RegExp | undefined, (text: string) => string][] = [
    [undefined, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
    [/changed or renamed/, (text) => text.replace('Issue', 'Other')],
    [/format 2.*Upgrade Strand/, (text) => text.replace('"strand_sync":1', '"strand_sync":2')],
    [/line 2: "priority"/, (text) => text.replace('"priority":2', '"priority":9')],
    [/line 3/, (text) => `${text}<<<<<<< HEAD\n`],
  ]
  const refused = []
  for (const [index, [reason, harm]] of harms.entries()) {
    await addIssue(one.store, `bd-i${index}`)
    const files = (await one.sync({ upTo: 'stage' })).files.map((file) => [file, join(one.root, file)])
    const [file, path] = files.find(([, path]) => readFileSync(path, 'utf8').includes(`bd-i${index}`))
    writeFileSync(path, harm(readFileSync(path, 'utf8')))
    one.git('commit', '--all', '-m', 'Harm')
    if (reason) refused.push({ file, reason: expect.stringMatching(reason) })
  }
  await one.share()
  expect((await two.pull()).refused).toEqual(expect.arrayContaining(refused))
  expect((await two.lines()).map(({ id }) => id)).toEqual(['bd-i0'])
})

test('a sync commits its own files alone, and writes none during a merge', async () => {
  const [one, two] = await sharing('bd-a')
  await edit(one, 'bd-a', { title: 'New' })
  writeFileSync(join(one.root, 'work.txt'), 'staged')
  one.git('add', 'work.txt')
  expect(await readSyncStatus(one.store, one.root)).toMatchObject({ unshared: true })
  await Promise.all([one.sync(), one.sync()])
  expect(one.git('status', '--porcelain')).toBe('A  work.txt')
  expect(await readSyncStatus(one.store, one.root)).toMatchObject({ unshared: false })

  two.git('pull', '--no-rebase', '--no-ff', '--no-commit', one.root, 'main')
  await edit(two, 'bd-a', { priority: 0 })
  const before = readdirSync(join(two.root, '.beads/sync'))
  expect(await two.sync()).toMatchObject({ recorded: 1, postponed: 'merge' })
  expect(readdirSync(join(two.root, '.beads/sync'))).toEqual(before)
})

test('what was taken off an issue before its deletion stays off when an edit elsewhere keeps it alive', async () => {
  const [one, two] = await sharing('bd-a', 'bd-b', 'bd-c')
  await edit(one, 'bd-a', { add_labels: ['gone', 'kept'] })
  await link(one.store, 'bd-a blocks bd-b', 'bd-a related bd-c')
  await converge([one, two])
  await edit(one, 'bd-a', { remove_labels: ['gone'], notes: 'Never shared' })
  await one.run(removeDependency, { issue_id: 'bd-a', depends_on_id: 'bd-b' })
  await one.run(deleteIssues, { ids: ['bd-a'], force: true })
  await edit(two, 'bd-a', { priority: 0 })
  await converge([one, two])
  const revived = await one.issue('bd-a')
  expect(revived).toMatchObject({ labels: ['kept'], dependencies: [{ depends_on_id: 'bd-c' }] })
  expect(revived.notes).toBeUndefined()
})
