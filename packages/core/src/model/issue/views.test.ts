import { describe, expect, test } from 'vitest'
import { db } from '../../db/query.ts'
import { getIssue } from '../../subjects/issues/get-issue.ts'
import { updateIssue } from '../../subjects/issues/update.ts'
import { addIssue, call, engines, rowOf, runSqlFromOutside } from '../../testing/index.ts'
import { labelledInSql, labelledMembers } from './views.ts'

describe.each(engines)('long texts on $name', ({ open }) => {
  test('SQL and JavaScript render every character alike', async () => {
    const store = await open()
    const codes = Array.from({ length: 0xffff }, (_, at) => at + 1).filter((code) => code >> 11 !== 0x1b)
    const texts = { design: '{"a": 1}', acceptance_criteria: 'null', notes: ' ', payload: '\\u0041 😀' }
    await addIssue(store, 'bd-a', { description: String.fromCharCode(...codes), ...texts, labels: ['x'] })
    await addIssue(store, 'bd-b')
    await addIssue(store, 'bd-c')
    await runSqlFromOutside(store, `update issues set waiters = '["a"]', payload = 'p' where id = 'bd-c'`)
    const rows = await store.read((reader) =>
      reader.all(db.selectFrom('issues').selectAll().select(labelledInSql().as('members'))),
    )
    expect(rows).toHaveLength(3)
    for (const row of rows) expect(row.members).toBe(labelledMembers(row))
  })

  test('our own edit stores the revision that it answers with, which then guards the next', async () => {
    const store = await open()
    let { revision } = await addIssue(store, 'bd-a').then(() => call(store, getIssue, { id: 'bd-a' }))
    for (const field of ['description', 'design', 'acceptance_criteria', 'notes']) {
      const edit = { id: 'bd-a', actor: 'ant', patch: { [field]: 'new' }, expected_version: revision }
      revision = (await call(store, updateIssue, edit)).revision
      expect((await call(store, getIssue, { id: 'bd-a' })).revision, field).toBe(revision)
    }
  })

  test('an edit from outside mints a revision, and only where it changes the text', async () => {
    const store = await open()
    await addIssue(store, 'bd-a', { notes: 'old' })
    await addIssue(store, 'bd-b', { notes: 'new' })
    const [a, b] = [await rowOf(store, 'bd-a'), await rowOf(store, 'bd-b')]
    await runSqlFromOutside(store, `update issues set notes = 'new'`)
    const edited = await call(store, getIssue, { id: 'bd-a' })
    expect(edited.notes).toBe('new')
    expect(edited.revision).not.toBe(a?.revision)
    expect((await call(store, getIssue, { id: 'bd-b' })).revision).toBe(b?.revision)
  })
})
