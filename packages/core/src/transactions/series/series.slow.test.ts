import { createHash, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import fc from 'fast-check'
import { sql } from 'kysely'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { db } from '../../db/query.ts'
import { listChanges } from '../../logs/feed/page.ts'
import { firstEventsIn, readEvents } from '../../logs/history/events.ts'
import { exportEvents } from '../../logs/journal/export.ts'
import { listEvents, selectOutlines } from '../../logs/journal/read.ts'
import { range, withJournal } from '../../logs/journal/testing/index.ts'
import { claimIssue } from '../../subjects/claims/claim.ts'
import { releaseIssue } from '../../subjects/claims/release.ts'
import { addComment } from '../../subjects/issues/comment.ts'
import { deleteIssues } from '../../subjects/issues/removal/delete.ts'
import { trimDeletedIssues } from '../../subjects/issues/removal/keep.ts'
import { undeleteIssues } from '../../subjects/issues/removal/undelete.ts'
import { renameIssue } from '../../subjects/issues/rename.ts'
import { updateIssue } from '../../subjects/issues/update.ts'
import { rememberMemory } from '../../subjects/settings/memories.ts'
import {
  addIssue,
  call,
  engines,
  historyRowsOf,
  rowOf,
  runSqlFromOutside,
  temporaryFolder,
} from '../../testing/index.ts'
import { backUpWorkspace, restoreWorkspace } from '../../upkeep/backup/index.ts'
import { examineWorkspace } from '../../upkeep/doctor/index.ts'
import { importLines, line } from '../../upkeep/interchange/testing/index.ts'
import { trimIdempotency } from '../../upkeep/pruning/journal.ts'
import { pruneJournal } from '../../upkeep/pruning/maintenance.ts'
import { redact } from '../../upkeep/redaction/redact.ts'
import { Ledger } from '../../upkeep/sync/ledger.ts'
import { copyWorkspace } from '../../upkeep/workspace/copy.ts'
import { openWorkspaceStore } from '../../upkeep/workspace/index.ts'
import { openStore } from '../../upkeep/workspace/open-store.ts'
import { Write } from '../write.ts'
import { everySeries, readSeries } from './read.ts'
import { REFERENCE_MARK } from './reference.ts'

const actor = 'agent'
const id = 'bd-a'
const SECRET = 'Zq7Xv9KdWm4Tb8Ry'

/** It hardly compresses, so only deltas can make it small. */
const noise = (seed, length) =>
  createHash('shake256', { outputLength: length }).update(`${seed}`).digest('base64').slice(0, length)
const BODY = noise('body', 40_000)
const rewritten = (n) => `${BODY.slice(0, n * 97)}<${n}>${BODY.slice(n * 97)}`

const keyed = (key = randomUUID()) => ({ idempotency: { key, fingerprint: '' } })
const patch = (store, changes) => store.run(updateIssue, { id, actor, patch: changes }, keyed())
const redactIn = (store, text) => redact(store, { text, actor }, (...args) => store.run(...args))

const LOGS = {
  journal: ['record'],
  idempotency: ['result'],
  history: ['old_value', 'new_value'],
  sync_lines: ['line'],
  pieces: ['body'],
}

async function loggedBytes(store, logs = LOGS) {
  const sums = Object.entries(logs).flatMap(([table, columns]) =>
    columns.map((column) => `(select coalesce(sum(octet_length(${column})), 0) from ${table})`),
  )
  return Number((await store.read((reader) => reader.first(sql.raw(`select ${sums.join('+')} as n`)))).n)
}

function textsInSeries(store) {
  return store.read(async (reader) => {
    const all = []
    for await (const series of everySeries(reader)) {
      const texts = await readSeries(reader, series)
      for (const place of range(0, texts.count - 1)) all.push(texts.at(place))
    }
    return all
  })
}

const recordLine = (store, set) =>
  store.write({
    command: 'sync',
    apply: (write) =>
      new Ledger(write).record(write, [{ subject: 'memory:a', edits: [{ at: write.now, by: actor, set }] }]),
  })

/** An issue, and the nth small change to it. */
const SMALL_CHANGES = {
  appends: [{ notes: BODY }, (store, n) => patch(store, { append_notes: noise(n, 210) })],
  comments: [{ design: BODY }, (store) => store.run(addComment, { id, author: actor, text: 'Hi' }, keyed())],
  claims: [
    { metadata: { plan: BODY } },
    (store, n) => store.run(n % 2 ? claimIssue : releaseIssue, { id, actor }, keyed()),
  ],
  'label edits': [{ description: BODY }, (store, n) => patch(store, { labels: [`l${n}`] })],
  'rewrites of two texts in turn': [
    { description: BODY, notes: BODY },
    (store, n) => patch(store, { title: `${n}`, [n % 2 ? 'notes' : 'description']: rewritten(n) }),
  ],
  'rewrites of metadata': [{}, (store, n) => patch(store, { metadata: { set: { plan: rewritten(n) } } })],
  'rewrites of a memory': [
    {},
    (store, n) => store.run(rememberMemory, { key: 'a', content: rewritten(n) }, keyed()),
  ],
  'rewrites in sync lines': [{}, (store, n) => recordLine(store, { text: rewritten(n) })],
}

describe.each(engines)('long texts in the logs on $name', (engine) => {
  const { open } = engine

  test.each(Object.keys(SMALL_CHANGES))('%s cost what they change', async (name) => {
    const [issue, change] = SMALL_CHANGES[name]
    const store = await open()
    await addIssue(store, id, issue)
    for (const n of range(1, 4)) await change(store, n)
    const before = await loggedBytes(store)
    await Promise.all(range(5, 84).map((n) => change(store, n)))
    // Each would cost 40,000 to 200,000 bytes in full.
    expect(((await loggedBytes(store)) - before) / 80).toBeLessThan(5000)
  })

  test('a value of an older format that only starts like a reference is read as it is', async () => {
    const store = await open()
    await addIssue(store, id)
    const value = `${REFERENCE_MARK}pasted by accident`
    await runSqlFromOutside(store, `update history set old_value = '${value}'`)
    const [event] = await store.read((reader) => firstEventsIn(reader, { after: 0, through: 2, limit: 2 }))
    expect(event.old_value).toBe(value)
  })

  test('ordinary writes use no series', async () => {
    const store = await open()
    await addIssue(store, id, { description: noise(1, 2000) })
    await store.run(claimIssue, { id, actor }, keyed())
    expect(await textsInSeries(store)).toEqual([])
  })

  test('an import journals far less than its file, however often it repeats an issue', async () => {
    const store = await open()
    const comments = (count) => range(1, count).map((n) => ({ author: actor, text: `Comment ${n}` }))
    const lines = range(1, 200).map((n) =>
      line(`bd-${n}`, { description: `Do part ${n} of the work. `.repeat(40), comments: comments(2) }),
    )
    lines.push(line('bd-big', { notes: BODY, comments: comments(25) }))
    await importLines(store, lines)
    expect(await loggedBytes(store)).toBeLessThan(JSON.stringify(lines).length * 0.6)
    const { records } = await call(store, listEvents, { since: 0 })
    expect(records.map(({ seq }) => seq)).toEqual(range(1, 626))
    expect(records.at(-1).issue.notes).toBe(BODY)
  })

  test('pages count records in full', async () => {
    const store = await open()
    await addIssue(store, id, { notes: 'é'.repeat(1_500_000) })
    for (const n of range(1, 7)) await patch(store, { title: `${n}` })
    expect((await call(store, listEvents, { since: 0 })).records).toHaveLength(6)
    expect((await call(store, listChanges, { records: true })).entries.length).toBeLessThan(8)
  })

  test('nothing is left once the logs are pruned and a deleted issue has expired', async () => {
    const store = await open(withJournal({ retainDays: 0, retainRows: 0 }))
    await addIssue(store, id, { notes: BODY })
    for (const n of range(1, 3)) await patch(store, { notes: rewritten(n) })
    await store.run(renameIssue, { id, new_id: 'bd-b', actor })
    await store.run(deleteIssues, { ids: ['bd-b'], actor })
    vi.setSystemTime(Date.now() + 400 * 86_400_000)
    onTestFinished(() => void vi.useRealTimers())
    await pruneJournal(store, { before: 1000 })
    await store.write({ command: 'prune', apply: trimIdempotency })
    expect(await textsInSeries(store)).toHaveLength(3)
    await store.write({ command: 'prune', apply: trimDeletedIssues })
    expect(await loggedBytes(store, { pieces: ['body'] })).toBe(0)
  })

  test('redaction finds a secret that only a pruned record held', async () => {
    const store = await open(withJournal({ retainDays: 0, retainRows: 0 }))
    await addIssue(store, id, { notes: BODY + SECRET })
    await runSqlFromOutside(store, `update issues set notes = '${BODY}'`)
    await store.run(addComment, { id, author: actor, text: 'Hi' })
    await pruneJournal(store, { before: 2 })
    expect((await redactIn(store, SECRET)).occurrences).toEqual([{ place: 'pruned record', count: 1 }])
    expect((await textsInSeries(store)).join()).not.toContain(SECRET)
  })

  test('redaction leaves no end of a secret that a long append completed', async () => {
    const store = await open()
    await addIssue(store, id, { notes: SECRET.slice(0, 2) })
    await patch(store, { append_notes: SECRET.slice(2) + BODY })
    await patch(store, { append_notes: BODY })
    await redactIn(store, `${SECRET.slice(0, 2)}\n${SECRET.slice(2)}`)
    expect((await textsInSeries(store)).filter((text) => text.includes(SECRET.slice(2)))).toHaveLength(0)
    expect((await historyRowsOf(store)).at(-2).new_value).toContain(BODY)
  })

  test('a missing piece is reported, and stops no write', async () => {
    const store = await open()
    await addIssue(store, id, { notes: BODY })
    for (const title of 'ab') await patch(store, { title })
    await runSqlFromOutside(store, 'delete from pieces where series = 1 and place = 1')
    await expect(store.run(listEvents, { since: 2 })).rejects.toThrow('series 1 are damaged')
    expect((await examineWorkspace(store)).at(2)?.problems).toEqual([expect.stringContaining('series 1')])
    await patch(store, { title: 'c' })
    expect((await call(store, listEvents, { since: 3 })).records[0].issue.notes).toBe(BODY)
  })

  test.each([23])('records, answers and history read back byte for byte (seed %i)', async (seed) => {
    const store = await open(withJournal({ retainDays: 0, retainRows: 0 }))
    // Each as it was given to the write, before anything stored it.
    const given = { journal: new Map(), history: new Map(), answers: new Map() }
    const log = Write.prototype.log
    const spy = vi.spyOn(Write.prototype, 'log').mockImplementation(function (table, row) {
      given[table]?.set(row.seq, row.record ?? [row.old_value, row.new_value])
      log.call(this, table, row)
    })
    onTestFinished(() => spy.mockRestore())

    let current = id
    const run = async (operation, input) => {
      const key = randomUUID()
      given.answers.set(key, await store.run(operation, { id: current, actor, ...input }, keyed(key)))
    }
    const splice = async (n, inserted) => {
      const notes = [...(await rowOf(store, current)).notes]
      const at = n % (notes.length + 1)
      await run(updateIssue, { patch: { notes: notes.toSpliced(at, n % 9, inserted).join('') } })
    }
    const steps = [
      (n) => run(updateIssue, { patch: { append_notes: `${noise(n, n % 6000)}"😀\\` } }),
      (n) => splice(n, '😁\né'),
      (n) => splice(n, `${n}`),
      (n) =>
        run(updateIssue, { patch: { title: `${n}`, design: n % 3 ? BODY.slice(n % 50, 9000) : 'Short' } }),
      (n) => run(addComment, { author: actor, text: noise(n, 1 + (n % 5000)) }),
      (n) => run(rememberMemory, { key: 'a', content: `${REFERENCE_MARK}000000001 1 ${n}` }),
      (n) => runSqlFromOutside(store, `update issues set notes = '${n}' || notes where id = '${current}'`),
      (n) =>
        importLines(
          store,
          range(1, 6).map((k) => line(`bd-i${n}x${k}`, { notes: SECRET })),
        ),
      async () => {
        const new_id = `${current}r`
        await run(renameIssue, { new_id })
        current = new_id
      },
      async () => {
        for (const operation of [deleteIssues, undeleteIssues]) await run(operation, { ids: [current] })
      },
      async () => {
        // No piece holds all of it.
        const { notes } = await rowOf(store, current)
        for (const end of [8, 16])
          await run(updateIssue, { patch: { notes: `${SECRET.slice(0, end)} ${notes}` } })
      },
    ]
    await addIssue(store, id, { notes: BODY.slice(0, 20_000) })
    const choices = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4 * steps.length })
    for (const step of steps) await step(seed)
    for (const n of choices) await steps[(n >> 8) % steps.length](n)
    await pruneJournal(store, { before: 20 })

    const expectAsGiven = async (workspace, change = (text) => text) => {
      const records = [...given.journal].filter(([seq]) => seq >= 20).map(([, text]) => change(text))
      let exported = ''
      for await (const chunk of await workspace.run(exportEvents, { since: 19 })) exported += chunk
      expect(exported === `${records.join('\n')}\n`).toBe(true)
      const outlines = await workspace.read((reader) => reader.all(selectOutlines({ after: 0, limit: 1000 })))
      expect(outlines.map(({ bytes }) => bytes)).toEqual(records.map((text) => Buffer.byteLength(text)))
      for (const [key, answer] of given.answers)
        expect((await workspace.run(updateIssue, {}, keyed(key))) === change(answer)).toBe(true)
      const events = await workspace.read((reader) =>
        readEvents(reader, db.selectFrom('history').selectAll().orderBy('seq')),
      )
      expect(events.map((event) => [event.old_value, event.new_value])).toEqual(
        [...given.history.values()].map((values) => values.map((text) => text && change(text))),
      )
    }
    await expectAsGiven(store)

    await redactIn(store, SECRET)
    const redacted = (text) => text.replaceAll(SECRET, '[redacted]')
    await expectAsGiven(store, redacted)
    expect((await textsInSeries(store)).some((text) => text.includes(SECRET))).toBe(false)
    expect((await examineWorkspace(store)).flatMap(({ problems }) => problems)).toEqual([])

    const cwd = temporaryFolder()
    const file = join(cwd, 'backup.sqlite')
    await backUpWorkspace(store, file)
    const { url, schema } = engine.newLocation()
    const place = { cwd, env: { HOME: cwd, BEADS_DIR: join(cwd, '.beads') }, database: url, schema }
    await restoreWorkspace(file, place)
    const elsewhere = engines.at(-1).newLocation()
    await copyWorkspace(store, elsewhere)
    for (const copy of [await openWorkspaceStore(place), await openStore(elsewhere)])
      await expectAsGiven(copy, redacted).finally(() => copy.close())
  })
})
