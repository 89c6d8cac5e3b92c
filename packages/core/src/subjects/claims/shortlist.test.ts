import { StrandError } from '@strand/common'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fromJson, readAnswer } from '../../model/answer.ts'
import { sameActor } from '../../model/issue/actors.ts'
import { countVisits, shrinkBounds } from '../../testing/bounds.ts'
import { addIssue, call, engines, link, openAgain, seed } from '../../testing/index.ts'
import { seededRandom } from '../../testing/random-graph.ts'
import { hoursFromNow } from '../../testing/seed.ts'
import { closeIssue } from '../issues/close.ts'
import { deleteIssues } from '../issues/removal/delete.ts'
import { updateIssue } from '../issues/update.ts'
import { listReadyWork } from '../ready/list-ready.ts'
import { wakeDeferred } from '../ready/wake-deferred.ts'
import { setSetting } from '../settings/stored.ts'
import { claimNextIssue } from './claim-next.ts'

const FILTERS = [
  {},
  { metadata_field: ['team=web'] },
  { metadata_field: ['team=web'], sort: 'hybrid' },
  { metadata_field: ['team=web'], order_by: 'impact' },
  { label_pattern: 'ra*', sort: 'oldest' },
  { parent: 'bd-0' },
]

/** Claims, and says what the unbounded listing had first for the actor in the same write. */
const claimBesideListing = {
  ...claimNextIssue,
  async run(write, input) {
    await wakeDeferred(write)
    const { items } = await readAnswer(await listReadyWork.run(write, { ...input, limit: 0, brief: true }))
    const first = items.find(
      ({ assignee }) => [undefined, 'crew'].includes(assignee) || sameActor(assignee, input.actor),
    )
    const { claimed } = fromJson(await claimNextIssue.run(write, input))
    return { first: first?.id, claimed: claimed?.id, mayYield: write.mayYield }
  },
}

describe.each(engines)('on $name', ({ open, name }) => {
  test('a claim takes exactly the first match as of its commit, whatever changes around it', async () => {
    shrinkBounds({ claimReach: 2, fewRows: 2, fewLocks: 3, shortlist: 4, changedUnderLock: 25 })
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const { next, pick } = seededRandom(1)
    const ids = Array.from({ length: 60 }, (_, n) => (n % 10 === 9 ? `bd-0.${n}` : `bd-${n}`))
    const traits = () => ({
      priority: pick([0, 1, 2, 2, 3]),
      labels: pick([[], [], ['rare'], ['rare'], ['rare', 'lock:db']]),
      assignee: pick(['', '', '', '', 'crew', 'agent_1', 'other']),
    })
    const team = () => ({ team: pick(['web', 'api']) })
    const issues = ids.map((id, n) => {
      const edges = n > 4 && next() < 0.5 ? [`parent-child ${ids[n % 5]}`] : []
      return [
        id,
        { ...traits(), metadata: team(), created_at: hoursFromNow(-pick([1, 30, 40, 47, 90])), edges },
      ]
    })
    const store = await seed(await open(), Object.fromEntries(issues))
    const other = await openAgain(store)
    await call(store, setSetting, { key: 'claim.pools', value: 'crew' })

    const actor = 'planner'
    const patch = (id, fields) =>
      call(pick([store, other]), updateIssue, {
        id,
        actor,
        patch: fields,
        force_assignee_transfer: fields.status === 'open',
      })
    const changes = [
      () => patch(pick(ids), { ...traits(), status: 'open' }),
      () => patch(pick(ids), { metadata: { replace: team() } }),
      () => patch(pick(ids.slice(0, 8)), { defer_until: pick([null, hoursFromNow(1)]) }),
      () => patch(pick(ids), { status: 'deferred', defer_until: hoursFromNow(1) }),
      () => patch(pick(ids.slice(1, 12)), { parent_id: pick(['', 'bd-0', 'bd-1']) }),
      () => link(store, `${pick(ids.slice(20))} blocks ${pick(ids.slice(5, 20))}`),
      () => call(other, closeIssue, { actor, id: pick(ids.slice(5)), force: true }),
      () => addIssue(store, `bd-n${Math.floor(next() * 1e6)}`, { ...traits(), metadata: team() }),
      () => next() < 0.2 && call(store, deleteIssues, { ids: [pick(ids.slice(2))], force: true }),
    ]
    const mayBeRefused = (error) => expect(error).toBeInstanceOf(StrandError)
    const change = async () => {
      await Promise.resolve(pick(changes)()).catch(mayBeRefused)
    }

    const claims = []
    for (let round = 0; round < (name === 'sqlite' ? 50 : 12); round++) {
      vi.setSystemTime(Date.now() + 20 * 60_000)
      const filter = pick(FILTERS)
      const claim = (actor) => store.run(claimBesideListing, { ...filter, actor })
      const outcomes = await Promise.all([change(), claim('agent-1'), change(), claim('agent-2'), change()])
      for (const outcome of outcomes.filter(Boolean)) {
        expect(outcome.claimed, `round ${round}: ${JSON.stringify(filter)}`).toBe(outcome.first)
        expect(outcome.mayYield, 'it scanned under the lock').toBe(true)
        claims.push(outcome.claimed)
        if (outcome.claimed && next() < 0.8)
          await patch(outcome.claimed, { ...traits(), status: 'open' }).catch(mayBeRefused)
      }
    }
    expect(claims.filter(Boolean).length).toBeGreaterThan(claims.length / 2)
  })

  test('one scan serves the claims of every actor behind deferred, assigned and locked work', async () => {
    shrinkBounds({ claimReach: 10 })
    const inTheWay = [{ defer_until: hoursFromNow(1) }, { assignee: 'other' }, { labels: ['lock:db'] }]
    const store = await seed(await open(), {
      'bd-holder': { status: 'in_progress', labels: ['lock:db'] },
      ...Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`bd-a${n}`, inTheWay[n % 3]])),
      ...Object.fromEntries(Array.from({ length: 6 }, (_, n) => [`bd-b${n}`, {}])),
    })
    const measure = countVisits(store)
    const claimed = []
    const claim = async (actor) => claimed.push((await call(store, claimNextIssue, { actor })).claimed?.id)
    const { longReads: forOneList } = await measure(() => Promise.all(['a', 'b', 'c'].map(claim)))
    expect(forOneList).toBe(2)
    for (const actor of ['d', 'e', 'f', 'g']) expect((await measure(() => claim(actor))).longReads).toBe(0)
    expect(claimed).toEqual([0, 1, 2, 3, 4, 5].map((n) => `bd-b${n}`).concat(undefined))
  })

  test('a claim that is rolled back leaves its issue first in the list', async () => {
    const store = await seed(await open(), { 'bd-a': { labels: ['rare'] }, 'bd-b': { labels: ['rare'] } })
    const input = { actor: 'agent-1', label_pattern: 'ra*' }
    const twiceInVain = {
      ...claimNextIssue,
      async run(write) {
        for (const _ of [1, 2]) await claimNextIssue.run(write, input)
        throw new StrandError('invalid_argument', 'Changed its mind')
      },
    }
    await expect(store.run(twiceInVain, input)).rejects.toThrow('Changed its mind')
    expect((await call(store, claimNextIssue, input)).claimed.id).toBe('bd-a')
  })
})
