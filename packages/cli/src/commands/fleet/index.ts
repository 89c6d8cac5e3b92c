import type { CommandTable } from '../../command.ts'

export const fleetCommands: CommandTable = {}
