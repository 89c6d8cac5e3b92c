import { once } from 'node:events'
import { createServer, request as forward } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { journalServedBy, sdk } from '../support/state.ts'
import { serveStrand } from '../support/strand.ts'
import { clientOf, engines, range, SEED, seeded, task } from './support.ts'

const JOBS = 16 * Number(process.env.STRAND_ROUNDS ?? 1)

/** Lets every write commit, then cuts the connection in place of its first answer and of some repeats. */
async function startLossyProxy(target) {
  const random = seeded(SEED)
  const keys = new Set()
  const proxy = createServer((request, response) => {
    const { method, headers, url } = request
    const key = headers['idempotency-key']
    const drop = method !== 'GET' && (!keys.has(key) || random(3) === 0)
    if (method !== 'GET') keys.add(key)
    const onAnswer = (answer) => {
      if (drop) answer.resume().on('end', () => response.destroy())
      else answer.pipe(response.writeHead(answer.statusCode, answer.headers))
    }
    request.pipe(forward(target + url, { method, headers }, onAnswer))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close().closeAllConnections())
  return { url: `http://127.0.0.1:${proxy.address().port}`, keys }
}

test.each(engines)(
  'retries after answers that were lost make no duplicate on $name',
  async ({ newWorkspace }) => {
    const server = await serveStrand(await newWorkspace())
    const proxy = await startLossyProxy(server.url)
    const api = sdk.createClient({ url: proxy.url, retry: { attempts: 50, minDelayMs: 1, maxDelayMs: 20 } })

    const created = await Promise.all(range(JOBS).map((n) => api.createIssue(task(`Job ${n}`))))
    await Promise.all(
      range(JOBS).map(async (n) => {
        const actor = `agent-${n}`
        const { claimed } = await api.claimNextIssue({ actor }, { wait: n % 2 ? 50 : 0 })
        await api.addComment(claimed.id, { author: actor, text: 'Started' })
        await api.updateIssue(claimed.id, { actor, patch: { append_notes: 'Half way' } })
        // A close that ran twice would say that it had found the issue closed.
        expect(await api.closeIssue(claimed.id, { actor })).toMatchObject({ already_closed: false })
      }),
    )

    expect(proxy.keys.size).toBe(JOBS * 5)
    const journal = await journalServedBy(clientOf(server))
    expect(journal).toHaveLength(JOBS * 5)
    for (const { id } of created) {
      const life = journal.filter(({ issue_id }) => issue_id === id)
      expect(life.map(({ op }) => op)).toEqual(['create', 'update', 'comment', 'update', 'close'])
      expect(life.at(-1).issue.notes).toBe('Half way')
    }
  },
)
