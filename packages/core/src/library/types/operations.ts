import type {
  Comment,
  Dependency,
  HistoryEvent,
  Issue,
  IssueDetails,
  IssueUpdate,
  ListedIssue,
  ListQuery,
  NewIssue,
  Page,
  ReadyFilter,
  Revision,
} from './issues.ts'

export interface Memory {
  key: string
  value: string
}

/** What a workspace and a transaction both do. Each method is named and called as in `strand/client`. */
export interface Operations {
  getIssue(
    id: string,
    input?: { include_comments?: boolean; include_dependents?: boolean },
  ): Promise<IssueDetails>
  listIssues(input?: ListQuery): Promise<Page<ListedIssue> & { next_cursor?: string }>
  listReadyWork(input?: ReadyFilter & { limit?: number }): Promise<Page<ListedIssue>>
  /** `q` is in the query language, such as `priority<=1 AND label=web`. */
  queryIssues(input: { q: string; all?: boolean; limit?: number }): Promise<Page<ListedIssue>>
  /** Newest first. */
  getIssueHistory(id: string, input?: { limit?: number }): Promise<{ items: HistoryEvent[] }>

  /** The default `issue_type` is `task`. */
  createIssue(input: NewIssue): Promise<Issue>
  updateIssue(id: string, input: IssueUpdate): Promise<{ issue: Issue; changed: boolean; revision: Revision }>
  closeIssue(
    id: string,
    input: {
      actor: string
      reason?: string
      force?: boolean
      expected_version?: Revision
      expected_assignee?: string
    },
  ): Promise<{ issue: Issue; already_closed: boolean; revision: Revision }>
  reopenIssue(
    id: string,
    input: { actor: string; reason?: string; expected_version?: Revision },
  ): Promise<{ issue: Issue; already_open: boolean; revision: Revision }>
  deleteIssues(input: {
    ids: readonly string[]
    actor?: string
    cascade?: boolean
    force?: boolean
    dry_run?: boolean
  }): Promise<{ deleted: number; dependencies: number; labels: number; events: number }>
  addComment(id: string, input: { author: string; text: string }): Promise<Comment>
  /** An `expected` or a `value` that is left out stands for an absent key. */
  compareAndSetMetadata(
    id: string,
    input: { actor: string; key: string; expected?: unknown; value?: unknown },
  ): Promise<{ swapped: boolean; current?: unknown }>
  addDependencies(input: { actor: string; edges: readonly Dependency[] }): Promise<{ added: Dependency[] }>
  removeDependency(input: {
    actor: string
    issue_id: string
    depends_on_id: string
  }): Promise<{ removed: boolean }>

  claimIssue(id: string, input: { actor: string }): Promise<{ issue: Issue; already_claimed: boolean }>
  /** Claims the first ready issue that the actor may have, if there is one. */
  claimNextIssue(input: ReadyFilter & { actor: string }): Promise<{ claimed?: ListedIssue }>
  heartbeatIssue(
    id: string,
    input: { actor: string },
  ): Promise<{ heartbeat_at: string; lease_expires_at: string }>
  releaseIssue(
    id: string,
    input: { actor: string; reason?: string; force?: boolean; expected_assignee?: string },
  ): Promise<{ issue: Issue; revision: Revision }>

  getMemory(key: string): Promise<Memory>
  listMemories(input?: { search?: string }): Promise<Page<Memory>>
  rememberMemory(input: { content: string; key?: string }): Promise<Memory & { replaced: boolean }>
  forgetMemory(key: string): Promise<Memory>

  getSetting(key: string): Promise<{ key: string; value?: string; redacted: boolean }>
  setSetting(
    key: string,
    input: { value: string },
  ): Promise<{ key: string; value?: string; redacted: boolean }>
}
