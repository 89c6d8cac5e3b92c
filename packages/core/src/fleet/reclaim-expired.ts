import { inBackground } from '../background.ts'
import type { MaintenanceOptions } from '../journal/maintenance.ts'
import type { Store } from '../store/store.ts'
import { claimsExpiredBy, reclaimIssues } from './reclaim.ts'

const RECLAIMER = 'strand-reclaim'
const CHECK_INTERVAL_MS = 1000
const RETRY_AFTER_FAULT_MS = 5000

/** Frees claims as their leases run out. Returns how to stop, which waits for the write in progress. */
export function startReclaiming(store: Store, { onError }: MaintenanceOptions = {}): () => Promise<void> {
  return inBackground({
    run: () => reclaimExpired(store).then(() => CHECK_INTERVAL_MS),
    retryAfterFaultMs: RETRY_AFTER_FAULT_MS,
    onError,
  })
}

/** The read only spares the lock. The write decides afresh, so any number of nodes may try at once. */
async function reclaimExpired(store: Store): Promise<void> {
  const due = await store.read((reader) => reader.first(claimsExpiredBy(reader.now).select('id').limit(1)))
  if (due) await store.run(reclaimIssues, { actor: RECLAIMER, older_than_seconds: 0 })
}
