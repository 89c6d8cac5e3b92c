import type { Schemas } from '@strand/contract'

export interface ReplayedIssue {
  issue: Schemas['Issue']
  /** By target. */
  edges: Record<string, { type: string; metadata?: string }>
  comments: string[]
}

export type Replayed = Record<string, ReplayedIssue>

/** Applies journal records as the simplest consumer would. */
export function replay(state: Replayed, records: readonly Schemas['EventRecord'][]): Replayed {
  for (const { op, issue_id, issue, dep, comment } of records) {
    if (!issue) {
      delete state[issue_id]
      continue
    }
    const entry = { edges: {}, comments: [], ...state[issue_id], issue }
    state[issue_id] = entry
    if (dep && op === 'dep_add') entry.edges[dep.target] = { type: dep.kind, metadata: dep.metadata }
    if (dep && op === 'dep_remove') delete entry.edges[dep.target]
    if (comment?.source === 'structured') entry.comments.push(comment.id)
  }
  return state
}

/** The same shape from what the read operations serve, which show `is_blocked` only through `/blocked`. */
export function servedState(
  rows: readonly Schemas['IssueWithCounts'][],
  blockedIds: ReadonlySet<string>,
  commentsOf: (id: string) => readonly { id: string }[],
): Replayed {
  return Object.fromEntries(
    rows.map(({ dependencies = [], dependency_count, dependent_count, comment_count, parent, ...issue }) => [
      issue.id,
      {
        issue: blockedIds.has(issue.id) ? { ...issue, is_blocked: true } : issue,
        edges: Object.fromEntries(
          dependencies.map(({ depends_on_id, type, metadata }) => [depends_on_id, { type, metadata }]),
        ),
        comments: commentsOf(issue.id).map(({ id }) => id),
      },
    ]),
  )
}
