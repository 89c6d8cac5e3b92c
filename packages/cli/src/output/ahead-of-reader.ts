import { createSpool } from '@strand/core'

/** Well below the time after which a store or a server cuts a slow reader off. */
const PATIENCE_MS = 10_000

/**
 * Passes on a stream that has an end. Once its reader, such as a pager, has kept it waiting for long, the rest
 * goes to a temporary file at full speed, so that the snapshot ends and the reader may take any time.
 */
export async function* aheadOfReader(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const source = chunks[Symbol.asyncIterator]()
  let isWanted = true
  let stored: Promise<AsyncGenerator<string>> | undefined
  let spool: Awaited<ReturnType<typeof createSpool<string>>> | undefined

  async function store(): Promise<AsyncGenerator<string>> {
    spool = await createSpool<string>()
    for (let step = await source.next(); isWanted && !step.done; step = await source.next())
      await spool.append(step.value)
    return spool.batches()
  }

  function startStoring(): void {
    stored = store()
    // The reader hears of a failure when it comes back for more.
    stored.catch(() => {})
  }

  let timer: NodeJS.Timeout | undefined
  try {
    for (let patienceMs = PATIENCE_MS; !stored; ) {
      const step = await source.next()
      if (step.done) return
      const since = performance.now()
      timer = setTimeout(startStoring, patienceMs)
      yield step.value
      clearTimeout(timer)
      patienceMs -= performance.now() - since
      if (patienceMs <= 0 && !stored) startStoring()
    }
    yield* await stored
  } finally {
    isWanted = false
    clearTimeout(timer)
    await stored?.catch(() => {})
    await source.return?.()
    await spool?.close()
  }
}
