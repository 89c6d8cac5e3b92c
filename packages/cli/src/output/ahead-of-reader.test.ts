import { expect, onTestFinished, test, vi } from 'vitest'
import { aheadOfReader } from './ahead-of-reader.ts'

/** Takes the first chunk and pauses, as a pager does. */
async function paused(failure?: Error) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const source = { hasEnded: false }
  async function* chunks() {
    try {
      yield* ['a\n', 'é\n', 'c\n']
      if (failure) throw failure
    } finally {
      source.hasEnded = true
    }
  }
  const stream = aheadOfReader(chunks())
  expect((await stream.next()).value).toBe('a\n')
  expect(source.hasEnded).toBe(false)
  vi.advanceTimersByTime(10_000)
  vi.useRealTimers()
  await expect.poll(() => source.hasEnded).toBe(true)
  return stream
}

test('a reader that pauses lets the source end, and later gets all of it', async () => {
  const rest = []
  for await (const chunk of await paused()) rest.push(chunk)
  expect(rest).toEqual(['é\n', 'c\n'])
})

test('a failure during the pause still reaches the reader', async () => {
  const stream = await paused(new Error('The server is gone'))
  await expect(stream.next()).rejects.toThrow('The server is gone')
})
