import type { CommandTable } from '../command.ts'
import { adminCommands } from './admin/index.ts'
import { agentCommands } from './agents/index.ts'
import { auditCommands } from './audit/index.ts'
import { everydayCommands } from './everyday/index.ts'
import { fleetCommands } from './fleet/index.ts'
import { journalCommands } from './journal/index.ts'

/** The tables, under their headings in `--help`. */
export const commandGroups: Readonly<Record<string, CommandTable>> = {
  'Everyday work:': everydayCommands,
  'For agents:': agentCommands,
  'Fleets:': fleetCommands,
  'Journal and history:': journalCommands,
  'Audit streams:': auditCommands,
  'Administration:': adminCommands,
}
