import type { IssueRow, WorkspaceState } from '../db/schema.ts'

const MAX_ROWS = 512
const MAX_ROW_CHARACTERS = 16_384

/**
 * The issues that this process last wrote, for its next writes: what an agent claims, it soon closes.
 * They are used under the write lock alone, and only while nobody else has committed.
 */
export class RecentIssues {
  readonly #rows = new Map<string, IssueRow>()
  #asOf: string | undefined

  checkAgainst(state: WorkspaceState): void {
    if (state.last_commit !== this.#asOf || state.needs_rebuild) this.clear()
  }

  has(id: string): boolean {
    return this.#rows.has(id)
  }

  /** The taker may edit it, so it comes back only with a commit. */
  take(id: string): IssueRow | undefined {
    const row = this.#rows.get(id)
    if (row) this.#rows.delete(id)
    return row
  }

  continueWith(committed: WorkspaceState, rows: Iterable<IssueRow>): void {
    this.#asOf = committed.last_commit
    for (const row of rows) {
      if (row.category === 'done' || charactersIn(row) > MAX_ROW_CHARACTERS) continue
      if (this.#rows.set(row.id, row).size > MAX_ROWS)
        this.#rows.delete(this.#rows.keys().next().value as string)
    }
  }

  clear(): void {
    if (this.#rows.size > 0) this.#rows.clear()
  }
}

function charactersIn(row: IssueRow): number {
  const { description, design, acceptance_criteria, notes, payload, fields_json, labels_json, edges_json } =
    row
  const texts = [
    description,
    design,
    acceptance_criteria,
    notes,
    payload,
    fields_json,
    labels_json,
    edges_json,
  ]
  return texts.reduce((sum, text) => sum + text.length, 0)
}
