import { sql } from 'kysely'
import { db, statement } from '../../db/query.ts'
import { inBackground, type MaintenanceOptions } from '../../transactions/background.ts'
import type { Store } from '../../transactions/store.ts'
import type { Write } from '../../transactions/write.ts'
import { takeBack } from './reclaim.ts'
import { type Lease, LONGEST_PAUSE_MS, lengthOf, pauseFor, Silences } from './silences.ts'

export interface ReclaimingOptions extends MaintenanceOptions {
  /** Also free the claims of holders that never sent a heartbeat. */
  everyLease?: boolean
}

const RECLAIMER = 'strand-reclaim'

const selectLeases = statement((args: { least: 0 | 1 }) =>
  db
    .selectFrom('issues')
    .select((eb) => [
      'id',
      eb.fn.coalesce('heartbeat_at', 'updated_at').as('renewed_at'),
      'lease_expires_at as expires_at',
    ])
    .where('status', '=', sql.lit('in_progress'))
    .where('lease_expires_at', 'is not', null)
    .where('auto_reclaim', '>=', args.least)
    .$castTo<Lease>(),
)

/** Frees the claims of holders that have gone silent. Returns how to stop, which waits for the write in progress. */
export function startReclaiming(
  store: Store,
  { onError, everyLease }: ReclaimingOptions = {},
): () => Promise<void> {
  const watched = selectLeases({ least: everyLease ? 0 : 1 })
  const silences = new Silences()

  /** The leases come from a snapshot, or thousands of them would make every look a long write. */
  async function freeTheSilent(write: Write, leases: readonly Lease[]): Promise<void> {
    const rows = await write.issues.findMany(silences.outlasting(leases, performance.now()))
    const seen = new Map(rows.length > 0 ? leases.map(({ id, expires_at }) => [id, expires_at]) : [])
    const silent = rows.filter(
      (row) => row.status === 'in_progress' && row.lease_expires_at === seen.get(row.id),
    )
    await takeBack(write, silent, { actor: RECLAIMER })
  }

  return inBackground({
    async run() {
      const leases = await store.read((reader) => reader.all(watched), { asFound: true })
      // As a write, so that each look proves that a heartbeat could have had the lock too.
      if (leases.length > 0)
        await store.write({ command: 'issue.reclaim', apply: (write) => freeTheSilent(write, leases) })
      return leases.reduce((least, lease) => Math.min(least, pauseFor(lengthOf(lease))), LONGEST_PAUSE_MS)
    },
    retryAfterFaultMs: 5 * LONGEST_PAUSE_MS,
    onError,
  })
}
