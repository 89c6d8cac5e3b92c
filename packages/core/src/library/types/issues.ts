/** A `Date`, or RFC 3339 text. Times come back as text. */
export type Time = Date | string

/** Changes whenever an issue's fields or labels do. Pass it as `expected_version` to guard a write. */
export type Revision = number

export interface Dependency {
  issue_id: string
  depends_on_id: string
  /** Such as `blocks` or `parent-child`. */
  type: string
}

export interface Comment {
  id: string
  issue_id: string
  author: string
  text: string
  created_at: string
}

/** An empty member is left out. An imported issue may have further members, which are kept and returned. */
export interface Issue {
  id: string
  title: string
  status?: string
  /** From 0, the most urgent, to 4. */
  priority: number
  issue_type?: string
  description?: string
  design?: string
  acceptance_criteria?: string
  notes?: string
  assignee?: string
  owner?: string
  sender?: string
  labels?: string[]
  metadata?: Record<string, unknown>
  estimated_minutes?: number
  external_ref?: string
  created_at: string
  created_by?: string
  updated_at: string
  started_at?: string
  due_at?: string
  defer_until?: string
  closed_at?: string
  close_reason?: string
  closed_by_session?: string
  heartbeat_at?: string
  lease_expires_at?: string
  ephemeral?: boolean
  no_history?: boolean
  pinned?: boolean
}

export interface ListedIssue extends Issue {
  parent?: string
  dependencies?: Dependency[]
  /** These two count `blocks` edges only. */
  dependency_count: number
  dependent_count: number
  comment_count: number
}

export interface IssueDetails extends Issue {
  revision: Revision
  parent?: string
  dependencies?: (Issue & { dependency_type: string })[]
  dependents?: (Issue & { dependency_type: string })[]
  comments?: Comment[]
}

export interface HistoryEvent {
  id: string
  issue_id: string
  event_type: string
  actor: string
  old_value?: string
  new_value?: string
  /** Why. */
  comment?: string
  created_at: string
  transaction_id: string
}

export interface Page<Item> {
  items: Item[]
  has_more: boolean
}

export interface IssueContent {
  title?: string
  description?: string
  design?: string
  acceptance_criteria?: string
  notes?: string
  issue_type?: string
  status?: string
  priority?: number
  assignee?: string
  owner?: string
  /** Null clears these four. */
  estimated_minutes?: number | null
  external_ref?: string | null
  due_at?: Time | null
  defer_until?: Time | null
}

export interface NewIssue extends IssueContent {
  actor: string
  title: string
  id?: string
  labels?: readonly string[]
  metadata?: object
  parent_id?: string
  /** With `reverse`, the target depends on the new issue. */
  dependencies?: readonly { target_id: string; type: string; reverse?: boolean }[]
  created_by?: string
  ephemeral?: boolean
}

export interface IssuePatch extends IssueContent {
  append_notes?: string
  /** Replaces them all. */
  labels?: readonly string[]
  add_labels?: readonly string[]
  remove_labels?: readonly string[]
  /** `''` leaves no parent. */
  parent_id?: string
  metadata?: { replace?: object; set?: object; unset?: readonly string[] }
}

export interface IssueUpdate {
  actor: string
  patch: IssuePatch
  /** Kept in the issue's history. */
  reason?: string
  expected_version?: Revision
  expected_status?: string
  expected_assignee?: string
  force_close_policy?: boolean
  force_assignee_transfer?: boolean
}

export interface IssueFilter {
  type?: string
  priority?: number
  assignee?: string
  /** Descendants of this issue. */
  parent?: string
  /** All of these. */
  label?: readonly string[]
  label_any?: readonly string[]
  exclude_label?: readonly string[]
  /** Each is `key=value`. */
  metadata_field?: readonly string[]
  include_ephemeral?: boolean
}

export interface ListQuery extends IssueFilter {
  status?: readonly string[]
  /** Closed issues too. */
  all?: boolean
  search?: string
  sort?: 'created' | 'priority'
  /** Default 50; 0 means all. */
  limit?: number
  cursor?: string
}

export interface ReadyFilter extends IssueFilter {
  exclude_type?: readonly string[]
  unassigned?: boolean
  sort?: 'priority' | 'oldest' | 'hybrid'
}
