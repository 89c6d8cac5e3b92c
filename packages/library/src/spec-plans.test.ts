// Driven by the spec, so that a new filter which scans on the event loop or under the write lock fails here.
import { flatten, operationSpecs } from '@strand/contract/spec'
import { countVisits, engines, runSqlFromOutside, seed, shrinkBounds } from '@strand/core/testing'
import { describe, expect, test } from 'vitest'
import { libraryOver } from './testing/index.ts'

/** Of each kind. Any scan visits at least this many rows. */
const CROWD = 150
const [PAST, FUTURE] = ['2000-01-01T00:00:00Z', '2999-01-01T00:00:00Z']
const SMALL = {
  fewRows: 10,
  pageReach: 12,
  sievedPageReach: 20,
  claimReach: 10,
  fewLocks: 5,
  changedUnderLock: 20,
  shortlist: 4,
}

/** The input of each call that the parameter is then added to. */
const BASES = {
  getIssue: ['bd-hub', {}],
  getIssueHistory: ['bd-hub', {}],
  listRelatedIssues: ['bd-hub', { direction: 'in' }],
  getIssueAt: ['bd-hub', { at: FUTURE }],
  explainIssue: ['bd-hub', {}],
  listIssues: [{ limit: 3 }],
  listReadyWork: [{ limit: 3 }],
  listActivity: [{ limit: 3 }],
  queryIssues: [{ q: 'priority>=0' }],
  claimNextIssue: [{ actor: 'agent-1' }],
  listDependencies: [{ issue_id: ['bd-hub'] }],
  countDependencyEdges: [{ issue_id: ['bd-hub'], direction: 'in' }],
  listBlockingAnnotations: [{ issue_id: ['bd-hub'] }],
  getDependencyTree: [{ root_id: 'bd-hub' }],
  listEvents: [{ since: 0 }],
  listClaims: [{ assignee: 'busy' }],
  searchIssues: [{ q: 'bd' }],
  listSimilarIssues: [{ title: 'Work' }],
  matchIssueIds: [{ text: 'bd-a' }],
}

/** The first matches nothing, and the others a crowd that lies at one end of each order. */
const VALUES = {
  assignee: ['nobody', 'other', 'busy'],
  agent: ['nobody', 'busy'],
  parent: ['bd-none', 'bd-hub'],
  status: ['hooked', 'in_progress', 'open', 'closed'],
  type: ['chore', 'task'],
  exclude_type: ['task'],
  exclude_status: ['open'],
  label: ['none', 'common'],
  exclude_label: ['common'],
  metadata_field: ['team=none'],
}

function valuesFor({ name, schema }) {
  const { type, format, enum: choices, items } = flatten(schema)
  if (choices) return choices
  if (format === 'date-time') return [PAST, FUTURE]
  const texts = VALUES[name] ?? (items && flatten(items).enum) ?? ['none']
  return { boolean: [true], integer: [4], string: texts, array: texts.map((text) => [text]) }[type]
}

const crowd = (name, members) =>
  Array.from({ length: CROWD }, (_, n) => [`bd-${name}${n}`, { labels: ['common'], ...members }])

async function crowdedWorkspace(engine, claims = CROWD) {
  const comments = Array.from({ length: CROWD }, (_, n) => ({
    id: `c${n}`,
    author: 'a',
    text: 'Seen',
    created_at: PAST,
  }))
  const store = await seed(
    await engine.open(),
    Object.fromEntries([
      [
        'bd-hub',
        { issue_type: 'molecule', comments, edges: crowd('deferred').map(([id]) => `related ${id}`) },
      ],
      ...crowd('deferred', { priority: 0, defer_until: FUTURE }),
      ...crowd('assigned', { priority: 1, assignee: 'other', created_at: '2024-02-01T00:00:00Z' }),
      ...crowd('free', {
        metadata: { team: 'api' },
        edges: ['parent-child bd-hub'],
        created_at: '2024-03-01T00:00:00Z',
      }),
      ...crowd('held', { status: 'in_progress', assignee: 'busy' }).slice(0, claims),
      ...crowd('done', { status: 'closed', edges: ['blocks bd-hub'], created_at: '2024-04-01T00:00:00Z' }),
    ]),
  )
  shrinkBounds(SMALL)
  return { store, workspace: libraryOver(store), measure: countVisits(store) }
}

const operations = Object.values(operationSpecs).flatMap(({ operationId, parameters, responses }) => {
  const query = parameters.filter(
    ({ name, in: place }) => place === 'query' && !['actor', 'cursor'].includes(name),
  )
  return query.length > 0 && responses[200].content['application/json'] ? [[operationId, query]] : []
})

describe.each(engines)('on $name', (engine) => {
  test('no filter, in any order, scans on the event loop or under the write lock', async () => {
    const { workspace, measure } = await crowdedWorkspace(engine)
    const [scans, untried] = [[], []]
    for (const [id, parameters] of operations) {
      const base = BASES[id] ?? [{}]
      const visitsFor = (more) =>
        measure(() => workspace[id](...base.slice(0, -1), { ...base.at(-1), ...more })).then(
          ({ visits }) => visits,
          (error) => (/^invalid_|^cursor_/.test(error.code) ? undefined : Promise.reject(error)),
        )
      // One that starts in the long lane has no way out of it.
      if ((await visitsFor({})) === 0 && !parameters.some(({ name }) => name === 'agent')) continue
      const sorts = parameters.filter(({ name }) => name === 'sort').flatMap(valuesFor)
      for (const parameter of parameters) {
        let wasTried = false
        for (const value of valuesFor(parameter)) {
          for (const order of sorts.length > 0 ? sorts.map((sort) => ({ sort })) : [{}]) {
            const more = { ...order, [parameter.name]: value }
            const visits = await visitsFor(more)
            wasTried ||= visits !== undefined
            if (visits >= CROWD) scans.push(`${id} ${JSON.stringify(more)}: ${visits}`)
          }
        }
        if (!wasTried) untried.push(`${id} ${parameter.name}`)
      }
    }
    expect({ scans, untried }).toEqual({ scans: [], untried: [] })
  })

  test('everyday questions need no long read, and a lost index would be seen', async () => {
    const { store, workspace, measure } = await crowdedWorkspace(engine, 2)
    const { next_cursor: cursor } = await workspace.listIssues({ limit: 3, sort: 'priority' })
    const requests = [
      () => workspace.listIssues({ limit: 3, label: ['common'] }),
      () => workspace.listIssues({ limit: 3, sort: 'priority', cursor }),
      () => workspace.listIssues({ status: ['in_progress'] }),
      () => workspace.listIssues({ assignee: 'busy' }),
      () => workspace.listIssues({ parent: 'bd-free1' }),
      () => workspace.listReadyWork({ assignee: 'nobody' }),
      () => workspace.listReadyWork({ limit: 3, priority: 2 }),
      () => workspace.listReadyWork({ type: 'bug' }),
      () => workspace.claimNextIssue({ actor: 'agent-1', type: 'bug' }),
      () => workspace.claimNextIssue({ actor: 'agent-1', priority: 2 }),
    ]
    for (const request of requests) {
      const { visits, longReads } = await measure(request)
      expect({ longReads, isShort: visits < 50 }, String(request)).toEqual({ longReads: 0, isShort: true })
    }
    await runSqlFromOutside(store, 'drop index unclosed_by_age; drop index issues_by_age')
    expect((await measure(requests[0])).visits).toBeGreaterThan(CROWD)
  })
})
