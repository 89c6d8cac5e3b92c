/** A longer wait is cut to this. Proxies commonly drop a request that stays silent for more. */
const MAX_WAIT_SECONDS = 55

/** The seconds of `Prefer: wait=N`. As RFC 7240 asks, only the first counts, and a malformed one is ignored. */
export function preferredWait(prefer = ''): number {
  const wait = prefer.split(',').find((preference) => /^\s*wait\s*(?:[=;]|$)/i.test(preference)) ?? ''
  const [, , digits = 0] = /^\s*wait\s*=\s*("?)(\d+)\1\s*(?:;|$)/i.exec(wait) ?? []
  return Math.min(Number(digits), MAX_WAIT_SECONDS)
}
