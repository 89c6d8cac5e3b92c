// History that no living issue has is filed under a key that starts with a line break, as no id can.
import { TABLES_OF_HISTORY, type TableName } from '../../db/schema.ts'

/** For the events of memories, and of the workspace as a whole. */
export const WORKSPACE_KEY = '\n'

/** Every key sorts below this, and no id does. */
export const LOWEST_ID = ' '

/** Rows of this table whose `issue_id` is at least this belong to a living issue. */
export function lowestIdIn(table: TableName): string {
  return TABLES_OF_HISTORY.some((name) => name === table) ? LOWEST_ID : ''
}

/** Followed by its id, the key of an issue that went with the event `seq`. */
export function deletionPrefix(seq: number): string {
  return `\n${seq} `
}

export function isDeletedKey(key: string): boolean {
  return key.startsWith('\n') && key !== WORKSPACE_KEY
}

export function idIn(key: string): string {
  return isDeletedKey(key) ? key.slice(key.indexOf(' ') + 1) : key
}
