import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { createClient } from '../packages/client/src/index.ts'
import { serveStrand, tempWorkspace } from '../test/support/strand.ts'

test('the example worker closes an issue with what its command printed, and stops on SIGTERM', async () => {
  const { url } = await serveStrand(await tempWorkspace())
  const strand = createClient({ url })
  const { id } = await strand.createIssue({ actor: 'planner', title: 'One', issue_type: 'task' })

  const worker = spawn(process.execPath, ['--import', 'tsx', 'worker.ts', 'echo', 'did'], {
    cwd: import.meta.dirname,
    env: { ...process.env, STRAND_SERVER: url },
    stdio: 'inherit',
  })
  onTestFinished(() => void worker.kill('SIGKILL'))

  await expect.poll(() => strand.getIssue(id)).toMatchObject({ status: 'closed', close_reason: `did ${id}` })
  worker.kill('SIGTERM')
  expect(await once(worker, 'exit')).toEqual([0, null])
})
