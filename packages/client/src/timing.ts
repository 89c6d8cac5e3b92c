/** How often a reader that cannot get a stream asks for news. */
export const pollIntervalMs = 1000

/** The longest delay that `setTimeout` takes. It fires at once on a longer one. */
const longestTimerMs = 2 ** 31 - 1

/** Runs `action` after a delay of any length. Returns a function that cancels it. */
export function after(ms: number, action: () => void): () => void {
  const timer = setTimeout(action, Math.min(ms, longestTimerMs))
  return () => clearTimeout(timer)
}

/** Runs `action` when the signal aborts, or now if it has. Returns a function that cancels it. */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void {
  if (signal?.aborted) action()
  else signal?.addEventListener('abort', action, { once: true })
  return () => signal?.removeEventListener('abort', action)
}

/** Resolves after the delay, or as soon as the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve()
  return new Promise((resolve) => {
    const finish = (): void => {
      cancel()
      unlink()
      resolve()
    }
    const cancel = after(ms, finish)
    const unlink = onAbort(signal, finish)
  })
}

/** Doubles with each failure, and is jittered so that a fleet does not return all at once. */
export function backoffMs(failures: number, minDelayMs = 100, maxDelayMs = 5000): number {
  return Math.min(maxDelayMs, minDelayMs * 2 ** Math.min(failures - 1, 30) * (1 + Math.random()))
}
