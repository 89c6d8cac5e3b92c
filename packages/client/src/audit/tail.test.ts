import { expect, onTestFinished, test, vi } from 'vitest'
import { createClient } from '../index.ts'
import { realServer } from '../testing/real-server.ts'

/** A client whose open stream the test can cut. `between` runs before each reconnection. */
async function start(between = async () => {}) {
  const { server, client } = await realServer()
  const line = { opened: 0, received: '', cursor: '', cut: () => {} }
  const tailer = createClient({
    url: server.url,
    async fetch(request) {
      if (!request.url.includes(':watch')) return server.fetch(request)
      if (line.opened > 0) await between()
      const response = await server.fetch(request)
      line.opened++
      line.cursor = new URL(request.url).searchParams.get('cursor')
      const wire = new TransformStream({
        start(controller) {
          line.cut = () => controller.terminate()
        },
        transform(chunk, controller) {
          line.received += Buffer.from(chunk)
          controller.enqueue(chunk)
        },
      })
      return new Response(response.body.pipeThrough(wire), response)
    },
  })
  const append = (name: string) => client.appendAuditEvents('audit', { keep: '1h', events: [{ name }] })
  return { tailer, line, append }
}

function passAnHour() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_601_000, shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

test('it misses and repeats nothing across drops, even one before its first event', async () => {
  const { tailer, line, append } = await start(async () => void (await append(`while away ${line.opened}`)))
  await append('earlier')
  const stop = new AbortController()
  const tail = tailer.tailAuditEvents({}, { signal: stop.signal })
  const first = tail.next()
  await expect.poll(() => line.opened).toBe(1)
  line.cut()
  expect((await first).value).toMatchObject({ name: 'while away 1' })
  line.cut()
  expect((await tail.next()).value).toMatchObject({ name: 'while away 2' })
  const last = tail.next()
  stop.abort()
  expect((await last).done).toBe(true)
})

test('it throws when an event expired while it was away', async () => {
  const { tailer, line, append } = await start(() => append('missed').then(passAnHour))
  const next = tailer.tailAuditEvents().next()
  await expect.poll(() => line.opened).toBe(1)
  line.cut()
  await expect(next).rejects.toMatchObject({ code: 'cursor_expired' })
})

test('it resumes past the events that its filter left out', async () => {
  const { tailer, line, append } = await start(async () => void (await append('wanted')))
  const next = tailer.tailAuditEvents({ name: ['wanted'] }).next()
  await expect.poll(() => line.opened).toBe(1)
  await append('other')
  await expect.poll(() => line.received).toContain('event: progress')
  line.cut()
  await next
  expect((await tailer.listAuditEvents()).items[0]).toMatchObject({ name: 'other', cursor: line.cursor })
})
