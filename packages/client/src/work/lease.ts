import { isProblem, LeaseLostError } from '../errors.ts'
import type { Operations } from '../operations.ts'
import { after, pause } from '../timing.ts'

interface Term {
  heartbeat_at?: string
  lease_expires_at?: string
}

type Claim = Term & { id: string }

const renewalsPerTerm = 3

/** Whether a refusal means that the issue is no longer this actor's. */
export function isDispossessed(error: unknown): boolean {
  return isProblem(
    error,
    'already_claimed',
    'lease_not_held',
    'precondition_failed',
    'not_releasable',
    'not_found',
  )
}

/** An answer that was long in coming may tell of a claim that has since gone to another. Nothing, if it has. */
export async function confirmClaim<Issue extends Claim>(
  api: Operations,
  issue: Issue,
  actor: string,
  askedAt: number,
  signal: AbortSignal,
): Promise<Issue | undefined> {
  const renewalIsDue = performance.now() - askedAt > termMs(issue) / renewalsPerTerm
  if (!renewalIsDue) return issue
  try {
    const { heartbeat_at, lease_expires_at } = await api.heartbeatIssue(issue.id, { actor }, { signal })
    return { ...issue, heartbeat_at, lease_expires_at }
  } catch (error) {
    if (isDispossessed(error)) return undefined
    throw error
  }
}

/** Runs `task` while renewing the claim. If the claim is lost, the task is aborted and its result ignored. */
export async function underLease<T>(
  api: Operations,
  issue: Claim,
  actor: string,
  task: (signal: AbortSignal) => T,
): Promise<Awaited<T>> {
  const lost = new AbortController()
  const finished = new AbortController()
  const renewing = renew(api, issue, actor, finished.signal, (cause) =>
    lost.abort(new LeaseLostError(issue.id, cause)),
  )
  try {
    return await task(lost.signal)
  } finally {
    finished.abort()
    await renewing
    lost.signal.throwIfAborted()
  }
}

async function renew(
  api: Operations,
  issue: Claim,
  actor: string,
  signal: AbortSignal,
  onLost: (cause: unknown) => void,
): Promise<void> {
  let lengthMs = termMs(issue)
  // An ephemeral issue is claimed without a lease, and so cannot be reclaimed.
  if (!(lengthMs > 0)) return

  let lastFailure: unknown
  // Once the lease has run out unrenewed, anyone may reclaim the issue, and this side would not hear of it.
  const expire = (): void => onLost(lastFailure)
  let cancelExpiry = after(lengthMs, expire)
  for (;;) {
    await pause(lengthMs / (lastFailure ? 10 : renewalsPerTerm), signal)
    const sentAt = performance.now()
    try {
      lengthMs = termMs(await api.heartbeatIssue(issue.id, { actor }, { signal }))
      lastFailure = undefined
      cancelExpiry()
      cancelExpiry = after(lengthMs - (performance.now() - sentAt), expire)
    } catch (error) {
      if (isDispossessed(error)) onLost(error)
      if (isDispossessed(error) || signal.aborted) return cancelExpiry()
      lastFailure = error
    }
  }
}

/** Both instants are the server's, so the two machines' clocks need not agree. */
function termMs({ heartbeat_at = '', lease_expires_at = '' }: Term): number {
  return Date.parse(lease_expires_at) - Date.parse(heartbeat_at)
}
