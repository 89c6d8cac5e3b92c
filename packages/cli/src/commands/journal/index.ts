import type { CommandTable } from '../../command.ts'

export const journalCommands: CommandTable = {
  events: {
    summary: 'Read, follow or prune the events journal',
    examples: ['events tail --since 4211 --follow', 'events export', 'events prune --before 4000'],
    load: async () => (await import('./events.ts')).defineEvents,
  },
  rename: {
    summary: 'Give an issue a new id, with its edges, comments and mentions',
    examples: ['rename app-a1b2 app-login'],
    load: async () => (await import('./rename.ts')).defineRename,
  },
}
