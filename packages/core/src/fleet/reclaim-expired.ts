import { setTimeout as delay } from 'node:timers/promises'
import type { MaintenanceOptions } from '../journal/maintenance.ts'
import type { Store } from '../store/store.ts'
import { claimsExpiredBy, reclaimIssues } from './reclaim.ts'

const RECLAIMER = 'strand-reclaim'
const CHECK_INTERVAL_MS = 1000
const RETRY_AFTER_FAULT_MS = 5000

/** Frees claims as their leases run out. Returns how to stop, which waits for the write in progress. */
export function startReclaiming(store: Store, { onError }: MaintenanceOptions = {}): () => Promise<void> {
  const stop = new AbortController()
  const { signal } = stop
  const running = (async (): Promise<void> => {
    while (!signal.aborted) {
      let waitMs = CHECK_INTERVAL_MS
      await reclaimExpired(store).catch((error: unknown) => {
        onError?.(error)
        waitMs = RETRY_AFTER_FAULT_MS
      })
      await delay(waitMs, undefined, { signal, ref: false }).catch(() => {})
    }
  })()
  return () => {
    stop.abort()
    return running
  }
}

/** The read only spares the lock. The write decides afresh, so any number of nodes may try at once. */
async function reclaimExpired(store: Store): Promise<void> {
  const due = await store.read((reader) => reader.first(claimsExpiredBy(reader.now).select('id').limit(1)))
  if (due) await store.run(reclaimIssues, { actor: RECLAIMER, older_than_seconds: 0 })
}
