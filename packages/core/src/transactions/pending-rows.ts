import type { Transaction } from '../db/engine.ts'
import type { IssueRow, TableName } from '../db/schema.ts'
import { columnsToInsert } from '../model/issue/row.ts'

interface Batch {
  readonly table: TableName
  readonly rows: object[]
}

/** Rows that wait to be written, in any order, with one statement for all of a kind. */
export class PendingRows {
  #issues: IssueRow[] = []
  /** By table and columns. */
  #inserts = new Map<string, Batch>()
  /** By the columns that changed, since naming only those spares the indexes on the others. */
  #edits = new Map<string, IssueRow[]>()

  get isEmpty(): boolean {
    return this.#issues.length === 0 && this.#inserts.size === 0 && this.#edits.size === 0
  }

  /** Rows of one `kind` have the same table and columns. */
  add(table: TableName, row: object, kind: string = table): void {
    const batch = this.#inserts.get(kind)
    if (batch) batch.rows.push(row)
    else this.#inserts.set(kind, { table, rows: [row] })
  }

  addIssue(row: IssueRow): void {
    this.#issues.push(row)
  }

  /** `columns` has commas between them. */
  editIssue(row: IssueRow, columns: string): void {
    const rows = this.#edits.get(columns)
    if (rows) rows.push(row)
    else this.#edits.set(columns, [row])
  }

  moveTo(other: PendingRows): void {
    for (const row of this.#issues) other.addIssue(row)
    for (const [kind, { table, rows }] of this.#inserts) for (const row of rows) other.add(table, row, kind)
    for (const [columns, rows] of this.#edits) for (const row of rows) other.editIssue(row, columns)
    this.clear()
  }

  clear(): void {
    this.#issues = []
    if (this.#inserts.size > 0) this.#inserts = new Map()
    if (this.#edits.size > 0) this.#edits = new Map()
  }

  async writeTo(transaction: Transaction): Promise<void> {
    if (this.#issues.length > 0) await transaction.insert('issues', columnsToInsert(this.#issues))
    for (const { table, rows } of this.#inserts.values()) await transaction.insert(table, rows)
    for (const [columns, rows] of this.#edits) await transaction.update('issues', columns.split(','), rows)
    this.clear()
  }
}
