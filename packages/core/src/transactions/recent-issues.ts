import type { IssueRow, WorkspaceState } from '../db/schema.ts'
import { LABELLED_COLUMNS } from '../model/issue/views.ts'

const MAX_ROWS = 1024
const MAX_ROW_CHARACTERS = 16_384

/**
 * The work in progress that this process last wrote, for its next writes: what an agent claims, it soon closes.
 * It is used under the write lock alone, and only while nobody else has committed.
 */
export class RecentIssues {
  // Replaced when full, since a map that keeps losing keys keeps their values from the collector.
  #rows = new Map<string, IssueRow | undefined>()
  #asOf: string | undefined

  checkAgainst(state: WorkspaceState): void {
    if (state.last_commit !== this.#asOf || state.needs_rebuild) this.clear()
  }

  has(id: string): boolean {
    return this.#rows.get(id) !== undefined
  }

  /** The taker may edit it, so it comes back only with a commit. */
  take(id: string): IssueRow | undefined {
    const row = this.#rows.get(id)
    if (row) this.#rows.set(id, undefined)
    return row
  }

  continueWith(committed: WorkspaceState, rows: Iterable<IssueRow>): void {
    this.#asOf = committed.last_commit
    if (this.#rows.size > MAX_ROWS) this.clear()
    for (const row of rows)
      if (row.status === 'in_progress' && charactersIn(row) <= MAX_ROW_CHARACTERS) this.#rows.set(row.id, row)
  }

  clear(): void {
    if (this.#rows.size > 0) this.#rows = new Map()
  }
}

function charactersIn(row: IssueRow): number {
  return LABELLED_COLUMNS.reduce((sum, column) => sum + row[column].length, row.edges_json.length)
}
