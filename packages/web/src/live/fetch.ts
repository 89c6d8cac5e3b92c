import { setClockBy } from '../state/clock.ts'

/**
 * A browser allows six connections to a server, across all its tabs. So a hidden tab gives up its streams,
 * and their readers resume from their cursors once it is shown again.
 */
export async function fetchWhileVisible(request: Request): Promise<Response> {
  const isStream = new URL(request.url).pathname.endsWith(':watch')
  if (isStream && document.hidden) await visibilityChange(request.signal)
  const hidden = new AbortController()
  if (isStream) void visibilityChange(request.signal).then(() => hidden.abort())
  const response = await fetch(request, { signal: AbortSignal.any([request.signal, hidden.signal]) })
  setClockBy(response)
  return response
}

function visibilityChange(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) =>
    document.addEventListener('visibilitychange', resolve, { once: true, signal }),
  )
}
