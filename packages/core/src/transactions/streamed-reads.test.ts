import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { readAnswer, wholeText } from '../model/answer.ts'
import { queryIssues } from '../subjects/queries/language/query-issues.ts'
import { listIssues } from '../subjects/queries/listing/list-issues.ts'
import { addIssue, call, engines } from '../testing/index.ts'
import { HeldStream } from './held-stream.ts'

const MEGABYTE = 'x'.repeat(1_000_000)

async function* megabytes(count) {
  for (let sent = 0; sent < count; sent++) yield MEGABYTE
}

test.each(engines)('answers that nobody takes hold up only other large ones, on $name', async (engine) => {
  const store = await engine.open()
  await addIssue(store, 'bd-a')
  const { maxStreamedReads } = store.engine
  const unread = []
  const streams = Array.from({ length: maxStreamedReads + 5 }, () =>
    store.read(async () => megabytes(10), { lane: 'long' }).then((stream) => unread.push(stream)),
  )
  await expect.poll(() => unread.length).toBe(maxStreamedReads)

  const page = { items: [{ id: 'bd-a' }] }
  expect(await call(store, queryIssues, { q: 'id=bd-a', limit: 1 })).toMatchObject(page)
  expect(await readAnswer(await store.run(listIssues, { limit: 0 }))).toMatchObject(page)
  expect(unread).toHaveLength(maxStreamedReads)

  for (const stream of unread.splice(0)) await stream.return()
  await Promise.all(streams)
  expect(unread).toHaveLength(5)
  for (const stream of unread) expect(await wholeText(stream)).toHaveLength(10_000_000)
})

describe('a reader', () => {
  /** Takes chunks with a pause after each. */
  async function read(size, pauseSeconds) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    onTestFinished(() => void vi.useRealTimers())
    const outcome = { taken: 0, heldUntil: undefined, error: undefined }
    const stream = new HeldStream(megabytes(size), async () => {
      outcome.heldUntil = performance.now() / 1000
    })
    try {
      for await (const _ of stream) {
        outcome.taken++
        await vi.advanceTimersByTimeAsync(pauseSeconds * 1000)
      }
    } catch (error) {
      outcome.error = error
    }
    return outcome
  }
  const tooSlow = { code: 'transaction_timeout', message: expect.stringContaining('read too slowly') }

  test('that keeps up with 100 KB a second gets everything', async () => {
    expect(await read(80, 10)).toEqual({ taken: 80, heldUntil: 800, error: undefined })
  })

  test('that stops loses its snapshot without asking again, and is told why', async () => {
    expect(await read(80, 3600)).toMatchObject({ taken: 1, heldUntil: 70, error: tooSlow })
  })

  test('that trickles is cut off', async () => {
    expect(await read(80, 35)).toMatchObject({ taken: 3, heldUntil: 90, error: tooSlow })
  })

  test('that keeps up is still cut off after a quarter of an hour', async () => {
    expect(await read(500, 7)).toMatchObject({ heldUntil: 900, error: tooSlow })
  })

  test('of a small answer may take any time, and holds no snapshot meanwhile', async () => {
    expect(await read(5, 3600)).toEqual({ taken: 5, heldUntil: 70, error: undefined })
  })
})
