import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Connection } from '../../db/sqlite/connection.ts'
import { addIssue, call, locationOf, sqlite } from '../../testing/index.ts'
import { claimNextIssue } from '../claims/claim-next.ts'
import { getIssue } from '../issues/get-issue.ts'
import { listReadyWork } from '../ready/list-ready.ts'
import { listIssues } from './listing/list-issues.ts'

// These hold only unfinished work, in the order asked, so a walk ends with the page.
const WALK = /^SCAN (issues|walked) USING (COVERING )?INDEX (ready|unclosed)_by_\w+$/
// Lists bound as JSON, the one row of the workspace's state, and the parts of a walk.
const HARMLESS = /^SCAN (json_each VIRTUAL TABLE|workspace$|CONSTANT ROW|seen$|beyond$|walk$)/

async function faultsInPlans(store, run) {
  const executed = vi.spyOn(Connection.prototype, 'execute')
  await run()
  const statements = executed.mock.calls.filter(([sql]) => /^\s*(select|with|update|delete)/.test(sql))
  executed.mockRestore()
  expect(statements.filter(([sql]) => /from "?issues/.test(sql))).not.toEqual([])

  const database = new Database(locationOf(store).path, { readonly: true })
  onTestFinished(() => void database.close())
  return statements.flatMap(([sql, parameters = []]) =>
    database
      .prepare(`explain query plan ${sql}`)
      .all(parameters.map((value) => (Array.isArray(value) ? JSON.stringify(value) : value)))
      .filter(({ detail }) => /^SCAN|AUTOMATIC|TEMP B-TREE FOR ORDER BY/.test(detail))
      .filter(({ detail }) => !WALK.test(detail) && !HARMLESS.test(detail))
      .map(({ detail }) => `${detail} in: ${sql}`),
  )
}

async function workspace() {
  const store = await sqlite.open()
  for (const id of ['bd-1', 'bd-2', 'bd-3']) await addIssue(store, id, { labels: ['api'] })
  return store
}

const filters = [
  {},
  { type: 'task' },
  { priority: 2 },
  { assignee: 'agent-1' },
  { label: ['api', 'ui'] },
  { label_any: ['api', 'ui'], exclude_label: ['docs'] },
  { metadata_field: ['team=core'] },
]
const readyInputs = ['priority', 'oldest', 'hybrid'].flatMap((sort) =>
  filters.map((filter) => ({ ...filter, sort })),
)

test.each([
  ['ready', listReadyWork, readyInputs],
  ['claimNext', claimNextIssue, readyInputs.map((input) => ({ ...input, actor: 'agent-1' }))],
  ['list', listIssues, ['created', 'priority'].flatMap((sort) => filters.map((each) => ({ ...each, sort })))],
  ['show', getIssue, [{ id: 'bd-1' }]],
])('%s scans and sorts no table', async (_name, operation, inputs) => {
  const store = await workspace()
  for (const input of inputs) {
    expect(await faultsInPlans(store, () => call(store, operation, input)), JSON.stringify(input)).toEqual([])
  }
})

test.each(['created', 'priority'])('a later page by %s starts from its cursor in the index', async (sort) => {
  const store = await workspace()
  const { next_cursor: cursor } = await call(store, listIssues, { sort, limit: 1 })
  expect(await faultsInPlans(store, () => call(store, listIssues, { sort, cursor }))).toEqual([])
})

test('the check sees a lost index', async () => {
  const store = await workspace()
  const database = new Database(locationOf(store).path)
  for (const index of ['ready_by_priority', 'ready_by_type']) database.exec(`drop index ${index}`)
  database.close()
  expect(await faultsInPlans(store, () => call(store, listReadyWork, {}))).not.toEqual([])
})
