export interface Statement {
  sql: string
  parameters: unknown[]
}

type Select = Statement & { snapshot: number }

/** A snapshot begins with the first command that names it, and so does a cursor. */
export type ReadCommand =
  | (Select & { kind: 'run' })
  | (Select & { kind: 'fetch'; cursor: number; rows: number })
  | { kind: 'end'; snapshot: number }

export type WriteCommand =
  /** Part of a transaction. It answers with the rows of the last. After a fault, none runs until the `rollback`. */
  | { kind: 'run'; statements: Statement[] }
  | { kind: 'rollback' }
  /** Outside a transaction. It waits for others' locks for `timeout` milliseconds. */
  | { kind: 'script'; sql: string; select: string; timeout: number }

/** Asks for the next part of a long result. */
export interface MoreCommand {
  kind: 'more'
  result: number
}

/** Rows travel as arrays, which cost a third of what objects do. */
export interface Rows {
  /** JSON: an object with a `name` for each. */
  columns: string
  rows: unknown[][]
}

/** One for each command, in order. */
export type ThreadReply = (Rows & { more?: number }) | { fault: { code?: string; message: string } }
