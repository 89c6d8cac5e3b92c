import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { millisecondsFor, percentile } from '../statistics.ts'
import { post, type Row, type Scenario } from './scenario.ts'

const QUIET_CLAIMS = 1000
const CLAIMANT = JSON.stringify({ actor: 'agent-1' })
// In a process of its own, so that reading the answer does not delay the claims' client.
const DOWNLOAD = `require('node:http').get(process.argv[1], (response) => {
  if (response.statusCode !== 200) process.exit(1)
  response.resume()
})`

/** Times claims, one at a time, alone and then beside each long read. */
export const fairness: Scenario = async (stage) => {
  const { url, peakMegabytes } = await stage.serve()
  const download = (path: string): Promise<unknown> =>
    promisify(execFile)(process.execPath, ['-e', DOWNLOAD, url + path])
  const longReads = {
    'unlimited list': () => download('/v0/beads/issues?all=true&limit=0'),
    snapshot: () => download('/v0/strand/snapshot'),
    export: () => stage.run('export', '--all'),
  }

  await timeClaims(url, (count) => count < QUIET_CLAIMS)
  const quiet = percentile(await timeClaims(url, (count) => count < QUIET_CLAIMS), 0.99)
  const rows: Row[] = [{ beside: 'nothing', claims: QUIET_CLAIMS, 'p99 ms': quiet }]
  for (const [beside, read] of Object.entries(longReads)) {
    let reading = true
    const [ms, claims] = await Promise.all([
      millisecondsFor(read).finally(() => {
        reading = false
      }),
      timeClaims(url, () => reading),
    ])
    const p99 = percentile(claims, 0.99)
    const timing = { claims: claims.length, 'p99 ms': p99, times: p99 / quiet, 'read s': ms / 1000 }
    rows.push({ beside, ...timing, 'peak MB': await peakMegabytes() })
  }
  return rows
}

async function timeClaims(url: string, goOn: (count: number) => boolean): Promise<number[]> {
  const times: number[] = []
  while (goOn(times.length)) {
    const start = performance.now()
    const { claimed } = await post<{ claimed?: { id: string } }>(url, '/issues:claimNext', CLAIMANT)
    times.push(performance.now() - start)
    if (!claimed) throw new Error('There is no ready work to claim')
    await post(url, `/issues/${claimed.id}:release`, CLAIMANT)
  }
  return times
}
