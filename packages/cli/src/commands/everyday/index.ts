import type { CommandTable } from '../../command.ts'

export const everydayCommands: CommandTable = {}
