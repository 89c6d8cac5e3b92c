import { expect, onTestFinished, test, vi } from 'vitest'
import { ConnectionError, createClient } from '../index.ts'
import { collect, mockServer } from '../testing/mock-server.ts'

const answering = (body: ReadableStream | string) =>
  createClient({ url: 'http://strand.test', fetch: () => new Response(body) })

function byteByByte(text: string) {
  return new ReadableStream({
    start(controller) {
      for (const byte of new TextEncoder().encode(text)) controller.enqueue(Uint8Array.of(byte))
      controller.close()
    },
  })
}

test('events survive any chunking, and comments, unknown names and a torn last event are skipped', async () => {
  const text = ': heartbeat\r\n\r\ndata: {"op":"né"}\r\n\r\nevent: novel\ndata: 1\n\ndata: {"op":"torn"}'
  expect(await collect(answering(byteByByte(text)).watchEvents({ since: 0 }))).toEqual([{ op: 'né' }])
})

test('a truncated event is thrown as the problem that it carries', async () => {
  const client = answering(
    'event: truncated\ndata: {"status":410,"code":"events_journal_truncated","floor":7}\n\n',
  )
  await expect(collect(client.watchEvents({ since: 0 }))).rejects.toMatchObject({ problem: { floor: 7 } })
})

const whole = '{"type":"begin"}\n{"type":"issue","issue":{"title":"né"}}\n{"type":"end","issues":1}\n'

test('a snapshot is given line by line', async () => {
  const lines = await collect(answering(byteByByte(whole)).getSnapshot())
  expect(lines.map((line) => `${JSON.stringify(line)}\n`).join('')).toBe(whole)
})

test('a snapshot that is cut off anywhere, or lacks a line, is an error', async () => {
  const broken = Array.from(whole, (_, length) => whole.slice(0, length))
  for (const text of [...broken, whole.replace('"issues":1', '"issues":2')]) {
    await expect(collect(answering(text).getSnapshot())).rejects.toThrow(ConnectionError)
  }
})

test.each(['break', 'abort'])('%s hangs up on the server', async (how) => {
  const { client, seen } = await mockServer(({ events }) => events()({ seq: 1 }))
  const stop = new AbortController()
  const stream = client.watchEvents({ since: 0 }, { signal: stop.signal })
  await stream.next()
  if (how === 'break') await stream.return()
  else {
    const next = stream.next()
    stop.abort()
    await expect(next).rejects.toBe(stop.signal.reason)
  }
  await expect.poll(() => seen[0]?.response.destroyed).toBe(true)
})

test('a stream that stays silent through its heartbeats is given up', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const cancel = vi.fn()
  const items = collect(answering(new ReadableStream({ cancel })).watchChanges())
  await vi.advanceTimersByTimeAsync(59_000)
  expect(cancel).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(2000)
  expect(await items).toEqual([])
})
