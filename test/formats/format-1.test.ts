import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { cp, readdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { sdk } from '../support/state.ts'
import { runStrand, serveStrand, strandOutput, tempDir } from '../support/strand.ts'
import { startingAt } from './calendar.ts'

const url = process.env.STRAND_TEST_DATABASE_URL
const fixture = (name) => join(import.meta.dirname, '1', name)
const textOf = (name) => readFileSync(fixture(name), 'utf8')
const released = JSON.parse(textOf('answers.json'))
const BACKUP = readFileSync(fixture('backup.sqlite'))

// An hour after the files were made, whatever the date is: leases, retention and idempotency keys all age.
const emptyFolder = async () => ({ cwd: await tempDir(), env: startingAt('2025-01-01T01:00:00Z') })

async function emptySchema() {
  const { cwd, env } = await emptyFolder()
  const schema = `format_${randomUUID().replaceAll('-', '')}`
  return { cwd, env: { ...env, STRAND_DATABASE_URL: url, STRAND_DATABASE_SCHEMA: schema } }
}

async function releasedFolder() {
  const place = await emptyFolder()
  const beads = join(place.cwd, '.beads')
  await cp(fixture('beads'), beads, { recursive: true })
  await rename(join(beads, 'gitignore'), join(beads, '.gitignore'))
  return place
}

async function releasedSchema() {
  const place = await emptySchema()
  const client = new pg.Client(url)
  await client.connect()
  const dump = textOf('postgres.sql').replaceAll('format_1', place.env.STRAND_DATABASE_SCHEMA)
  await client.query(dump).finally(() => client.end())
  return place
}

async function restoredTo(place) {
  const [folder, TMPDIR] = [await tempDir(), await tempDir()]
  const file = join(folder, 'backup.sqlite')
  await writeFile(file, BACKUP)
  await strandOutput(['restore', file], { ...place, env: { ...place.env, TMPDIR } })
  expect(readFileSync(file).equals(BACKUP)).toBe(true)
  expect([await readdir(folder), await readdir(TMPDIR)]).toEqual([['backup.sqlite'], []])
  return place
}

async function expectSameAnswers(server) {
  // A later build may add members to an answer, but must keep each that was there.
  for (const [path, answer] of Object.entries(released.reads)) {
    const now = await (await fetch(server.url + path)).text()
    expect(sdk.parseJson(now), path).toMatchObject(sdk.parseJson(answer))
  }
  const { path, key, body, answer } = released.idempotent
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': key }
  expect(await (await fetch(server.url + path, { method: 'POST', headers, body })).text()).toBe(answer)
}

async function expectNewRulesToApply(api) {
  const ready = (await api.listReadyWork({})).items.map(({ id }) => id)
  expect(ready).toEqual(expect.arrayContaining(['fx-triage', 'fx-after']))
  expect(ready).not.toContain('fx-under')
  const since = textOf('journal.jsonl').trimEnd().split('\n').length
  expect((await api.listEvents({ since })).records).toMatchObject([{ op: 'update', issue_id: 'fx-after' }])
}

async function expectWorkToGoOn(api) {
  const actor = 'planner'
  // The counters are past fx-2 and fx-1.2, which were deleted.
  const task = { actor, title: 'Next', issue_type: 'incident', status: 'review' }
  expect(await api.createIssue(task)).toMatchObject({ id: 'fx-4' })
  expect(await api.createIssue({ ...task, parent_id: 'fx-1' })).toMatchObject({ id: 'fx-1.3' })

  await expect(api.claimIssue('fx-live', { actor })).rejects.toMatchObject({ code: 'already_claimed' })
  await api.heartbeatIssue('fx-live', { actor: 'agent-2' })
  await api.reclaimIssues({ actor, older_than_seconds: 0 })
  await api.claimIssue('fx-expired', { actor })
  await api.closeIssue('fx-live', { actor: 'agent-2' })

  const { items } = await api.appendAuditEvents('deploys', {
    events: [{ name: 'again', id: 'once' }, { name: 'next' }],
  })
  expect(items.map(({ appended }) => appended)).toEqual([false, true])
}

async function expectCursorsToGoOn(api) {
  const { entries: before } = sdk.parseJson(released.feed)
  const { entries } = await api.listChanges({})
  expect(entries.slice(0, before.length)).toMatchObject(before)
  expect(entries.map(({ sequence }) => sequence)).toEqual(entries.map((_, index) => index + 1))
  expect(entries.at(-1).resource_tags).toContain('stream:deploys')
  const held = entries.findIndex(({ cursor }) => cursor === released.cursors.feed)
  expect(await api.listChanges({ cursor: released.cursors.feed, records: true })).toMatchObject({
    entries: entries.slice(held + 1),
    full_refresh_required: false,
  })

  const since = textOf('journal.jsonl').trimEnd().split('\n').length
  const { records } = await api.listEvents({ since })
  expect(records[0].seq).toBe(since + 1)
  expect(records).toContainEqual(expect.objectContaining({ op: 'create', issue_id: 'fx-4' }))

  const names = []
  for await (const { name } of api.tailAuditEvents({ cursor: released.cursors.audit })) {
    if (names.push(name) === 2) break
  }
  expect(names).toEqual(['noted', 'next'])
}

async function expectThePastToBeUsable(api) {
  const { items } = await api.listActivity({ limit: 200 })
  const earlier = items.filter(({ command }) => command === undefined)
  const [close, reopening] = ['closed fx-new', 'reopened fx-new'].map((said) =>
    earlier.find(({ summary }) => summary === said),
  )
  expect((await api.listActivity({ by: close.actor, limit: 200 })).items).toContainEqual(close)
  expect(await api.getIssueAt('fx-new', { at: close.at })).toMatchObject({
    close_reason: 'Done',
    updated_at: close.at,
  })
  const undo = { actor: 'lead', transaction_ids: [reopening.transaction_id], dry_run: true }
  expect((await api.undoWrites(undo)).reverted).toContainEqual({
    issue_id: 'fx-new',
    field: 'status',
    old: 'open',
    new: 'closed',
  })
}

async function expectHealthy(place) {
  expect(await runStrand(['doctor'], place)).toMatchObject({ code: 0, stderr: '' })
}

/** A connection that stays open, as that of a running program does. Gives a function that runs SQL on it. */
async function connectTo({ cwd, env }) {
  if (!env.STRAND_DATABASE_URL) {
    const database = new Database(join(cwd, '.beads/strand.sqlite'))
    onTestFinished(() => void database.close())
    return async (sql) => database.exec(sql)
  }
  const client = new pg.Client(url)
  await client.connect()
  onTestFinished(() => client.end())
  await client.query(`set search_path = ${env.STRAND_DATABASE_SCHEMA}`)
  return (sql) => client.query(sql)
}

const ways = [
  { name: 'a SQLite folder', make: releasedFolder },
  { name: 'a backup restored to SQLite', make: async () => restoredTo(await emptyFolder()) },
  { name: 'a PostgreSQL schema', make: releasedSchema, postgres: true },
  {
    name: 'a backup restored to PostgreSQL',
    make: async () => restoredTo(await emptySchema()),
    postgres: true,
  },
].filter(({ postgres }) => url || !postgres)

describe('format 1', () => {
  test.each(ways)('$name opens whole, from several processes at once, and work goes on', async ({ make }) => {
    const place = await make()
    const [exported, journal, server] = await Promise.all([
      strandOutput(['export', '--all'], place),
      strandOutput(['events', 'export'], place),
      serveStrand(place),
    ])
    expect(exported).toBe(textOf('export.jsonl'))
    // An upgrade may add records, where a new rule changes what is blocked.
    expect(journal.slice(0, textOf('journal.jsonl').length)).toBe(textOf('journal.jsonl'))
    await expectHealthy(place)

    const api = sdk.createClient({ url: server.url, projectId: released.project_id })
    await expectSameAnswers(server)
    await expectNewRulesToApply(api)
    await expectThePastToBeUsable(api)
    await expectWorkToGoOn(api)
    await expectCursorsToGoOn(api)
    await expectHealthy(place)
  })

  test.each([releasedFolder, ...(url ? [releasedSchema] : [])])(
    'an import knows what was deleted or renamed under it (%#)',
    async (make) => {
      const times = { created_at: '2020-01-01T00:00:00Z', updated_at: '2020-01-01T00:00:00Z' }
      const renamed = JSON.parse(textOf('export.jsonl').match(/^.*"id":"fx-new".*$/m)[0])
      const input = JSON.stringify([
        { id: 'fx-gone', title: 'Gone', ...times },
        { ...renamed, id: 'fx-old', dependencies: [], comments: [] },
      ])
      const report = JSON.parse(await strandOutput(['import', '-', '--json'], { ...(await make()), input }))
      expect(report).toMatchObject({ created: 0, unchanged: 1, deleted_skipped_ids: ['fx-gone'] })
    },
  )

  test.each([releasedFolder, ...(url ? [releasedSchema] : [])])(
    'a long text that raw SQL edited before the upgrade gets a new revision, and no other does (%#)',
    async (make) => {
      const place = await make()
      await (await connectTo(place))("update issues set notes = 'Edited' where id = 'fx-hub'")
      const api = sdk.createClient({ url: (await serveStrand(place)).url })
      const revisionOf = (id) =>
        sdk.parseJson(released.reads[`/v0/beads/issues/${id}?include_comments=true`]).revision
      expect((await api.getIssue('fx-hub')).revision).not.toBe(revisionOf('fx-hub'))
      expect((await api.getIssue('fx-full')).revision).toBe(revisionOf('fx-full'))
    },
  )

  test('a folder that lay unused for years opens, and its deferrals have come due', async () => {
    const place = { ...(await releasedFolder()), env: startingAt('2035-01-01T00:00:00Z') }
    expect(await strandOutput(['ready', '--json'], place)).toContain('fx-later')
    await strandOutput(['update', 'fx-later', '--claim', '--actor', 'agent-3'], place)
    expect(await strandOutput(['events', 'export'], place)).toContain(textOf('journal.jsonl'))
    await expectHealthy(place)
  })

  test.each([releasedFolder, ...(url ? [releasedSchema] : [])])(
    'a read-only command upgrades nothing, and names the command that does (%#)',
    async (make) => {
      const place = await make()
      for (const command of [['list'], ['export', '--all']]) {
        const { code, stderr } = await runStrand(['--readonly', ...command], place)
        expect([code, stderr]).toEqual([1, expect.stringMatching(/has format 1.*`strand doctor`/)])
      }
      await expectHealthy(place)
      expect(await strandOutput(['--readonly', 'export', '--all'], place)).toBe(textOf('export.jsonl'))
    },
  )

  test.each([releasedFolder, ...(url ? [releasedSchema] : [])])(
    'a program of format 1 that is still running can commit nothing after the upgrade (%#)',
    async (make) => {
      const place = await make()
      const run = await connectTo(place)
      // Format 1 ends every write by setting these columns, among others.
      const endWrite = () => run('update workspace set writing = 0, pruned_at_head = 0')
      await endWrite()
      await expectHealthy(place)
      await expect(endWrite()).rejects.toThrow(/Upgrade and restart|"pruned_at_head".* does not exist/)
    },
  )

  test('a damaged backup is refused under its own name', async () => {
    const place = await emptyFolder()
    await writeFile(join(place.cwd, 'old.sqlite'), Buffer.from(BACKUP).fill(7, 200_000, 230_000))
    const { stderr } = await runStrand(['restore', 'old.sqlite'], place)
    expect(stderr).toContain('old.sqlite is not a sound Strand backup')
    expect(await readdir(place.cwd)).toEqual(['old.sqlite'])
  })
})
