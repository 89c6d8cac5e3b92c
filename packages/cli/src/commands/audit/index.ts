import type { CommandTable } from '../../command.ts'

export const auditCommands: CommandTable = {}
