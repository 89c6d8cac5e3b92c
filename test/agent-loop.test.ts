import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { sampleLines } from '../tools/bench/sample-workspace.ts'
import { sdk, stateReplayedFrom, stateServedBy } from './support/state.ts'
import { serveStrand, strandOutput, tempWorkspace } from './support/strand.ts'

/** STRAND_TEST_EXPORT runs the same loop on an export of your own. */
const exportFile = process.env.STRAND_TEST_EXPORT

test('16 workers drain an import with no issue claimed twice, and the journal replays to the served state', async () => {
  const workspace = await tempWorkspace()
  const input = exportFile ? await readFile(exportFile) : [...sampleLines({ issues: 600 })].join('')
  await strandOutput(['import', '-'], { ...workspace, input })
  const api = sdk.createClient({ url: (await serveStrand(workspace)).url })
  const filter = { exclude_type: ['epic'] }
  const readyAtFirst = await api.countReadyWork({ ...filter, unassigned: true })

  const claims: string[] = []
  const work = async (actor: string) => {
    for (;;) {
      const { claimed } = await api.claimNextIssue({ actor, ...filter })
      if (!claimed) return
      claims.push(claimed.id)
      // In a real export, an issue of any type may have open children.
      await api.closeIssue(claimed.id, { actor, expected_assignee: actor, force: true })
    }
  }
  await Promise.all(Array.from({ length: 16 }, (_, n) => work(`agent-${n}`)))

  expect(new Set(claims).size).toBe(claims.length)
  expect(claims.length, 'closing blockers makes more work ready').toBeGreaterThan(readyAtFirst.total)
  expect(await api.countReadyWork({ ...filter, unassigned: true })).toEqual({ total: 0 })
  const served = await stateServedBy(api)
  expect(claims.filter((id) => served[id].issue.status !== 'closed')).toEqual([])
  expect(await stateReplayedFrom(api)).toEqual(served)
})
