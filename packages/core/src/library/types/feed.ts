/** One write that changed something. */
export interface MutationJournalEntry {
  sequence: number
  transaction_id: string
  committed_at: string
  /** The `command` of a write from outside is `unknown`. */
  operation: { command: string; actor?: string }
  /** What may be stale, such as `table:issues` or `issue:<id>`. `*` stands for everything. */
  resource_tags: string[]
}

export interface MutationJournalPage {
  entries: MutationJournalEntry[]
  /** Null while the feed is empty. */
  oldest_sequence: number | null
  latest_sequence: number
  /** The cursor for the next read. */
  next_sequence: number
  /** The feed no longer covers the cursor: reload everything, and go on from `latest_sequence`. */
  full_refresh_required: boolean
  /** Something other than Strand has written to the database since the cursor. Do the same. */
  unknown_change: boolean
  data_version: number
}
