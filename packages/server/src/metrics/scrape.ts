import { countWaitingClaims, type Gauges, readGauges, StrandError } from '@strand/core'
import type { Edge } from '../edge/edge.ts'
import { waitAtMost } from '../edge/wait-at-most.ts'
import { metric, type Sample } from './exposition.ts'

/** Below Prometheus's default scrape timeout of 10 seconds. */
const DATABASE_WAIT_MS = 5000

/** It answers while the database is away too, since that is when the rest is wanted most. */
export async function scrape(edge: Edge): Promise<string> {
  const gauges = await waitAtMost(DATABASE_WAIT_MS, edge.store.run(readGauges, {})).catch(
    (error: unknown) => {
      if (!(error instanceof StrandError)) throw error
    },
  )
  return [
    edge.requests.render(),
    ...loadMetrics(edge),
    metric('strand_database_up', 'gauge', 'Whether the database answered this scrape.', gauges ? 1 : 0),
    ...(gauges ? workspaceMetrics(gauges) : []),
    ...processMetrics(),
  ].join('')
}

function loadMetrics({ slots, streams, store }: Edge): string[] {
  return [
    metric('strand_requests_in_flight', 'gauge', 'Requests that hold a slot.', slots.taken),
    metric('strand_requests_in_flight_limit', 'gauge', 'The value of --max-in-flight.', slots.size),
    metric('strand_streams', 'gauge', 'Open event streams.', streams.taken),
    metric('strand_streams_limit', 'gauge', 'The value of --max-streams.', streams.size),
    metric('strand_waiting_claims', 'gauge', 'Claims that are waiting for work.', countWaitingClaims(store)),
  ]
}

function workspaceMetrics({ issues, expiredLeases, journalHead, changeHead }: Gauges): string[] {
  const byState = Object.entries(issues).map(([state, count]): Sample => [count, { state }])
  return [
    metric('strand_issues', 'gauge', 'Issues in each state.', byState),
    metric('strand_expired_leases', 'gauge', 'Claims whose lease has run out.', expiredLeases),
    metric('strand_journal_head', 'gauge', 'The seq of the newest journal record.', journalHead),
    metric('strand_change_head', 'gauge', 'The sequence of the newest change-feed entry.', changeHead),
  ]
}

function processMetrics(): string[] {
  const { user, system } = process.cpuUsage()
  return [
    metric('process_cpu_seconds_total', 'counter', 'User and system CPU time.', (user + system) / 1e6),
    metric('process_resident_memory_bytes', 'gauge', 'Resident memory.', process.memoryUsage.rss()),
    metric('process_start_time_seconds', 'gauge', 'When the process started.', performance.timeOrigin / 1000),
  ]
}
