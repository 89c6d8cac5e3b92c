import type { Role } from '@strand/common'

/** UTC text with nine fractional digits. The width is fixed, so text order is time order. */
export type Instant = string

export type Bit = 0 | 1

/** The one row that every write locks first, and every read starts from. */
export interface WorkspaceState {
  project_id: string
  /** On only inside our own transactions; the triggers report every other write. */
  writing: Bit
  needs_rebuild: Bit
  /** The newest change-feed entry's id. Two snapshots that share it hold the same data. */
  transaction_id: string
  /** New with each commit of ours, even one that makes no feed entry. */
  last_commit: string
  change_head: number
  journal_head: number
  history_head: number
  audit_head: number
  /** Changes whenever a setting does. */
  settings_version: string
  /** JSON. Used when the store is opened without journal settings of its own. */
  journal_settings: string
  /** No issue in status `deferred` comes due before this. */
  next_wake_at: Instant | null
  /** Ids without a dot on each plane, which decide how long a new id is. */
  durable_roots: number
  wisp_roots: number
  pruned_at: Instant | null
  head_when_pruned: number
  /** The PostgreSQL that has taken this workspace over. */
  moved_to: string | null
  /** The last change-feed entry that sync has recorded. Null while sync is off. */
  sync_cursor: number | null
  /** No row of `sync_moves` applies after this. */
  ids_moved_until: Instant | null
}

/** The truth about an issue. Objects and arrays are JSON text. */
export interface IssueFields {
  id: string
  title: string
  status: string
  priority: number
  issue_type: string
  assignee: string
  owner: string
  spec_id: string
  estimated_minutes: number | null
  created_at: Instant
  created_by: string
  updated_at: Instant
  started_at: Instant | null
  closed_at: Instant | null
  close_reason: string
  closed_by_session: string
  lease_expires_at: Instant | null
  heartbeat_at: Instant | null
  lease_granted_node: string
  due_at: Instant | null
  defer_until: Instant | null
  external_ref: string | null
  source_system: string
  metadata: string
  compaction_level: number
  compacted_at: Instant | null
  compacted_at_commit: string
  original_size: number
  sender: string
  ephemeral: Bit
  no_history: Bit
  wisp_type: string
  storage_class: string
  pinned: Bit
  is_template: Bit
  bonded_from: string
  await_type: string
  await_id: string
  timeout: number
  source_formula: string
  source_location: string
  mol_type: string
  work_type: string
  event_kind: string
  actor: string
  target: string
  description: string
  design: string
  acceptance_criteria: string
  notes: string
  payload: string
  waiters: string
  /** The plane: 1 for the ephemeral one. */
  wisp: Bit
  revision: number
}

/** What is kept beside the fields so that reads need not work it out. All of it can be rebuilt. */
export interface IssueDerived {
  is_blocked: Bit
  /** Whether the status is `closed`. Indexes that go by this are not rewritten at a claim. */
  is_closed: Bit
  /** That of the status, or '' if it has none. */
  category: string
  /** When the last deferral of the issue or an ancestor ends, or ''. See graph/deferral.ts. */
  held_until: string
  /** No comment or history event is later than both this and `updated_at`. See issues/clock.ts. */
  touched_at: string
  /** The lowest parent id, or ''. */
  parent: string
  /** `blocks` edges only. */
  dependency_count: number
  dependent_count: number
  /** Edges of every type. */
  outgoing_count: number
  incoming_count: number
  comment_count: number
  /** See `labelBits`. */
  label_bits: number
  /** Null when the text has no capitals beyond ASCII, so that SQL's `lower` folds it alike. */
  title_folded: string | null
  description_folded: string | null
  notes_folded: string | null
  owner_folded: string | null
  /** Fragments of the form `,"name":value`, after the groups of records/issue.ts. Long texts have none. */
  fields_json: string
  labels_json: string
  edges_json: string
  counts_json: string
}

/** What only this workspace knows about an issue's claims. No record shows it. */
export interface IssueCustody {
  /** Which of the agents that share the assignee's name holds it. See `Claimant`. */
  claim_mark: string
  /** The holder renews its lease, so a lease that runs out means that it has gone. */
  auto_reclaim: Bit
  /** JSON: the claimants whose last claim was taken from them. */
  ousted: string
}

/** Where the issue stands with the workers that attempt it. No record shows it. See runs/transitions.ts. */
export interface IssueRun {
  run_state: '' | 'running' | 'closed' | 'retry' | 'parked' | 'asked' | 'set_aside'
  /** JSON, or '': see `RunFacts`. */
  run_facts: string
}

export interface IssueIdentity {
  /** What other clones know the issue by, whatever its id. Null until sync has recorded it. */
  sync_key: string | null
}

export type IssueRow = IssueFields & IssueDerived & IssueCustody & IssueRun & IssueIdentity

export interface EdgeRow {
  issue_id: string
  depends_on_id: string
  type: string
  created_at: Instant
  created_by: string
  metadata: string
  thread_id: string
  /** Derived from a `waits-for` edge's metadata. */
  any_children: Bit
  also_blocks: Bit
  /** Derived: an imported blocking edge to the source itself or its descendant, which does not block. */
  inert: Bit
}

export interface CommentRow {
  issue_id: string
  id: string
  author: string
  text: string
  created_at: Instant
}

export interface HistoryRow {
  /** An id, or one of the keys in logs/history/keys.ts. */
  issue_id: string
  seq: number
  event_type: string
  actor: string
  old_value: string | null
  new_value: string | null
  comment: string | null
  /** The event changed long text, whose new value the reader works out from later versions. */
  changes_text: Bit
  /** What the values leave out: a memory's key, or JSON of a removed edge or comment, or of a reclaimed issue. */
  details: string | null
  /** The issue's `updated_at` before this write. Null under format 1. */
  updated_before: Instant | null
  created_at: Instant
  transaction_id: string
}

/** A write that made history. It has a row for each of its actors, and the last to act has the `place` 0. */
export interface ActivityRow {
  at: Instant
  /** That of its feed entry. */
  sequence: number
  place: number
  actor: string
  /** See `familyOf`. */
  family: string
  transaction_id: string
  /** '' under format 1. */
  command: string
  history_after: number
  history_through: number
  audit_after: number
  audit_through: number
  /** It is in the index by family. */
  filed: Bit
}

export interface DeletedIssueRow {
  /** Its history is filed under this. */
  key: string
  id: string
  created_at: Instant
  deleted_at: Instant
  deleted_by: string
  transaction_id: string
  title: string
  /** JSON: see `Remains`. */
  contents: string
}

export interface ChangeRow {
  sequence: number
  transaction_id: string
  committed_at: Instant
  /** JSON: `{command, actor?, leases?}`. The command of a write from outside is `unknown`. */
  operation: string
  /** JSON: an array of strings. */
  resource_tags: string
  /** The write's journal records are the `journal_count` that end at `journal_head`. */
  journal_head: number
  journal_count: number
  /** The write changed issues while the journal was off. */
  unjournaled: Bit
  outside: Bit
}

export interface AuditEventRow {
  seq: number
  stream: string
  id: string
  name: string
  at: Instant
  /** `at` again, as a number that SQL can add a stream's `keep_ms` to. */
  at_ms: number
  /** JSON: an object. */
  fields: string
  /** The name and the fields, folded for searching. */
  search: string
  transaction_id: string
}

/** An id that an issue had, here or in an import. The issue is now `successor`, or else was deleted. */
export interface FormerId {
  id: string
  /** Tells apart the issues that had one id. It is '' for a deletion under format 1. */
  created_at: Instant
  successor: string
  deleted_at: Instant
}

/** A revoked token keeps its row, so that a workspace that has had one never opens up again. */
export interface TokenRow {
  /** The SHA-256 of the secret, in hex. */
  digest: string
  name: string
  role: Role
  created_at: Instant
  expires_at: Instant | null
  revoked_at: Instant | null
}

export interface ConsumerRow {
  name: string
  /** The name of the token that registered it, or ''. */
  owner: string
  /** The last journal record that it has handled. */
  seq: number
  /** That record's time, by which a restore shows. It is '' if there was no such record. */
  witness: string
  acknowledged_at: Instant
}

export interface WebhookRow {
  /** Also the name of its consumer. */
  id: string
  url: string
  query: string
  /** JSON: an array, which is empty for all. */
  ops: string
  format: 'standard' | 'slack'
  added_remotely: Bit
  created_at: Instant
  /** Names whoever last took the hook to deliver to it. */
  turn: string
  /** No other server may take it before this, or ''. */
  due_at: Instant
  failures: number
  last_error: string
  /** The time of a restore that it has yet to be told of, or ''. */
  restored_at: Instant
}

/** Long texts of one log that resemble each other. See transactions/series. */
export interface SeriesRow {
  id: number
  log: 'journal' | 'idempotency' | 'history' | 'sync_lines'
  /** The key of the history that it belongs to and goes with, or ''. */
  issue_id: string
  /** A hash of what the texts are about. */
  subject: number
  /** The last position in its log that refers to it. */
  last_use: number
}

export interface PieceRow {
  series: number
  place: number
  body: string
}

export interface Schema {
  format: { version: number }
  workspace: WorkspaceState
  issues: IssueRow
  labels: { issue_id: string; label: string }
  /** Derived: each filterable top-level metadata key, with its value as text. */
  metadata_values: { issue_id: string; key: string; value: string }
  edges: EdgeRow
  comments: CommentRow
  /** The highest number ever used after a stem such as `bd-7.` or `bd-`. */
  id_counters: { stem: string; last: number }
  /** A removed vocabulary setting keeps applying, so its row stays, marked. */
  settings: { key: string; value: string; removed: Bit }
  memories: { key: string; value: string }
  former_ids: FormerId
  /** A hash of each key with a text that it once held. */
  former_memories: { digest: string }
  history: HistoryRow
  activity: ActivityRow
  deleted_issues: DeletedIssueRow
  journal: { seq: number; ts: Instant; record: string }
  /** The records that replay an issue's move to another id. */
  journal_moves: { first_seq: number; last_seq: number; former_id: string }
  consumers: ConsumerRow
  webhooks: WebhookRow
  webhook_secrets: { id: string; secret: string }
  changes: ChangeRow
  /** `pruned_through` is the highest `seq` that retention has removed from the stream. */
  audit_streams: { name: string; keep_ms: number; pruned_through: number }
  audit_events: AuditEventRow
  audit_fields: { seq: number; key: string; value: string }
  /** The sync files that this workspace has made (`own`) or taken in. One with a redacted text is `withheld`. */
  sync_files: { name: string; own: Bit; header: string; withheld: Bit }
  /** Hashes by which sync knows a redacted text again. */
  redactions: { digest: string; length: number; hint: number }
  /** Their lines: the one place where sync keeps values. `issue_id` is the id that the issue had then. */
  sync_lines: { file: string; place: number; subject: string; issue_id: string; line: string }
  /** Derived from the lines: the keys of two issues that an edge has ever joined. */
  sync_links: { target: string; source: string }
  /** Derived from the lines: the subjects that have a conflict. */
  sync_conflicts: { subject: string }
  /** An id that sync took from an issue. `told` is JSON: the actors who have heard of it. */
  sync_moves: { id: string; subject: string; until: Instant; told: string }
  series: SeriesRow
  pieces: PieceRow
  tokens: TokenRow
  idempotency: { key: string; fingerprint: string; result: string; sequence: number; created_at: Instant }
}

export type TableName = keyof Schema

/** The tables whose rows belong to the issue in their `issue_id`. */
export const TABLES_OF_AN_ISSUE = [
  'labels',
  'metadata_values',
  'edges',
  'comments',
  'history',
  'series',
] as const

/** Those among them that also have rows under keys that no id can be. See logs/history/keys.ts. */
export const TABLES_OF_HISTORY = ['history', 'series'] as const
