import { describe, expect, test } from 'vitest'
import { wholeText } from '../../../model/answer.ts'
import { countVisits, shrinkBounds } from '../../../testing/bounds.ts'
import { call, engines, seed } from '../../../testing/index.ts'
import { seededRandom } from '../../../testing/random-graph.ts'
import { hoursFromNow, idsFrom } from '../../../testing/seed.ts'
import { getIssue } from '../../issues/get-issue.ts'
import { listReadyWork } from '../../ready/list-ready.ts'
import { listIssues } from '../listing/list-issues.ts'

const FILTERS = [
  {},
  { label: ['rare'] },
  { type: 'bug' },
  { priority: 1 },
  { assignee: 'ann' },
  { parent: 'bd-0' },
]

describe.each(engines)('on $name', ({ open }) => {
  test('a page is the start of the whole listing, wherever its walk runs out of reach', async () => {
    const { pick } = seededRandom(1)
    const times = [1, 2, 3, 60, 70, 80].map((hours) => hoursFromNow(-hours))
    const issues = Array.from({ length: 30 }, (_, n) => ({
      status: pick(['open', 'open', 'open', 'in_progress', 'blocked', 'closed']),
      priority: pick([0, 1, 2]),
      issue_type: pick(['task', 'task', 'bug']),
      assignee: pick(['', '', 'ann']),
      labels: pick([[], [], ['rare']]),
      created_at: pick(times),
      edges: n > 0 ? pick([[], [], ['parent-child bd-0']]) : [],
    }))
    const store = await seed(await open(), Object.fromEntries(issues.map((issue, n) => [`bd-${n}`, issue])))
    const [ready, list] = [idsFrom(store, listReadyWork), idsFrom(store, listIssues)]
    const paged = async (input, cursor?) => {
      const { items, next_cursor } = await call(store, listIssues, { ...input, limit: 4, cursor })
      return [...items.map(({ id }) => id), ...(next_cursor ? await paged(input, next_cursor) : [])]
    }
    const sorted = (sorts, filters) => sorts.flatMap((sort) => filters.map((filter) => ({ ...filter, sort })))
    const listings = [...FILTERS, { status: ['in_progress', 'blocked'] }, { created_before: times[1] }]

    for (const reach of [6, 12]) {
      for (const input of sorted(['priority', 'oldest', 'hybrid'], FILTERS)) {
        shrinkBounds({ pageReach: reach, sievedPageReach: reach, fewRows: 0 })
        const whole = (await ready({ ...input, limit: 0 })).split(' ')
        shrinkBounds({ fewRows: reach })
        expect(await ready({ ...input, limit: 3 }), JSON.stringify(input)).toBe(whole.slice(0, 3).join(' '))
      }
      for (const input of sorted(['created', 'priority'], listings)) {
        shrinkBounds({ fewRows: 0 })
        const whole = await list({ ...input, limit: 0 })
        shrinkBounds({ fewRows: reach })
        expect((await paged(input)).join(' '), JSON.stringify(input)).toBe(whole)
      }
    }
    const { longReads } = await countVisits(store)(() => list({ label: ['none'] }))
    expect(longReads).toBe(1)
  })

  test('an answer with long lists is streamed, and reads the same', async () => {
    const comments = [1, 2].map((n) => ({
      id: `c${n}`,
      author: 'ann',
      text: 'Seen',
      created_at: hoursFromNow(-n),
    }))
    const store = await seed(await open(), {
      'bd-up': {},
      'bd-hub': { issue_type: 'epic', comments, edges: ['related bd-up'] },
      ...Object.fromEntries(
        Array.from({ length: 501 }, (_, n) => [`bd-${n}`, { edges: ['related bd-hub'] }]),
      ),
    })
    const input = { id: 'bd-hub', include_comments: true, include_dependents: true }
    const whole = await store.run(getIssue, input)
    expect(JSON.parse(whole).dependents).toHaveLength(501)
    shrinkBounds({ fewRows: 10 })
    const streamed = await store.run(getIssue, input)
    expect(typeof streamed).toBe('object')
    expect(await wholeText(streamed)).toBe(whole)
  })
})
