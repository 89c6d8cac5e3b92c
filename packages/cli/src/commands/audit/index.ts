import type { CommandTable } from '../../command.ts'

export const auditCommands: CommandTable = {
  logs: {
    summary: 'Read or follow audit events',
    examples: ['logs --stream audit --since 1h', 'logs --grep deploy -n 20', 'logs -f --json'],
    load: async () => (await import('./logs.ts')).defineLogs,
  },
  history: {
    summary: 'Show who changed what on an issue, and why',
    examples: ['history app-a1b2 --events', 'history app-a1b2 --limit 5 --json'],
    load: async () => (await import('./history.ts')).defineHistory,
  },
}
