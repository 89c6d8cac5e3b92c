import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { runHooks } from './run.ts'

test('a hook past its time is killed with what it started, after one that could not start', async () => {
  const server = createServer((socket) => socket.resume()).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  // The grandchild holds a connection for as long as it lives.
  const { port } = server.address() as { port: number }
  const args = ['-c', '"$0" -e "$1" & wait', process.execPath, `net.connect(${port}, '127.0.0.1')`]
  const calls = [
    { script: '/no/such/hook', args: [], input: '' },
    { script: 'sh', args, input: 'unread'.repeat(100_000) },
  ]
  const timeUp = new AbortController()
  const running = runHooks(calls, () => timeUp.signal)
  const [socket] = await once(server, 'connection')
  timeUp.abort()
  await Promise.all([running, once(socket, 'close')])
  expect(socket.destroyed).toBe(true)
})
