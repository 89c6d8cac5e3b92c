import type { CommandTable } from '../../command.ts'

export const fleetCommands: CommandTable = {
  heartbeat: {
    summary: 'Renew the lease on a claimed issue',
    aliases: ['hb'],
    examples: ['heartbeat a1b'],
    load: async () => (await import('./leases.ts')).defineHeartbeat,
  },
  reclaim: {
    summary: 'Free the claims whose leases have run out',
    examples: ['reclaim', 'reclaim --older-than 0s -a agent-2'],
    load: async () => (await import('./leases.ts')).defineReclaim,
  },
  stale: {
    summary: 'List or release the work that is stranded with an absent assignee',
    examples: ['stale', 'stale --release'],
    load: async () => (await import('./leases.ts')).defineStale,
  },
}
