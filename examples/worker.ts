// Runs a command on each ready issue, with the issue's id as its last argument. Exit code 0 closes the issue.
//
//   npx tsx examples/worker.ts ./do-issue.sh
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { createClient } from 'strand/client'

const [command = 'echo', ...args] = process.argv.slice(2)
const strand = createClient({ url: process.env.STRAND_SERVER ?? 'http://127.0.0.1:7474' })
const stop = new AbortController()
for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stop.abort())

await strand.work({ actor: 'agent-1', concurrency: 4, signal: stop.signal }, async (issue, { signal }) => {
  const { stdout } = await promisify(execFile)(command, [...args, issue.id], { signal })
  return stdout
})
