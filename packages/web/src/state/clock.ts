import { signal } from '@preact/signals'

/** A Date header has whole seconds and spends time in transit, so a small difference means nothing. */
const NOTICEABLE_SKEW_MS = 3000

let skewMs = 0

/** Leases and deferrals run on the server's clock. */
export function serverTime(): number {
  return Date.now() + skewMs
}

export function setClockBy(response: Response): void {
  const skew = Date.parse(response.headers.get('date') ?? '') - Date.now()
  skewMs = Math.abs(skew) > NOTICEABLE_SKEW_MS ? skew : 0
}

export const now = signal(serverTime())

setInterval(() => {
  now.value = serverTime()
}, 1000)
