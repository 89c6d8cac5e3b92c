import type { Schemas } from '@strand/contract'
import type { ChangeEntry, Comment, EventRecord, Issue } from '../types.ts'

/** As much of a dependency as the journal carries. */
export interface Edge {
  readonly issue_id: string
  readonly depends_on_id: string
  readonly type: string
  /** JSON text. */
  readonly metadata: string
}

/** Edges by one end, then by the other. */
type EdgeIndex = Map<string, Map<string, Edge>>

/** A mirror's data. A changed issue or thread is a new object, so a view can compare by identity. */
export class Replica {
  readonly issues = new Map<string, Issue>()
  readonly comments = new Map<string, readonly Comment[]>()
  readonly outgoing: EdgeIndex = new Map()
  readonly incoming: EdgeIndex = new Map()

  load({ issue, dependencies, comments }: Schemas['SnapshotIssue']): void {
    this.issues.set(issue.id, issue)
    if (comments.length > 0) this.comments.set(issue.id, comments)
    for (const { depends_on_id, type, metadata } of dependencies)
      this.#link(issue.id, depends_on_id, type, metadata)
  }

  /** Returns the ids whose issue, edges or comments changed. */
  apply({ records = [], operation }: ChangeEntry): Set<string> {
    const changed = new Set<string>()
    for (const record of records) {
      this.#replay(record)
      changed.add(record.issue_id)
      if (record.dep) changed.add(record.dep.target)
    }
    for (const { id, heartbeat_at, lease_expires_at } of operation.leases ?? []) {
      const issue = this.issues.get(id)
      if (!issue) continue
      this.issues.set(id, { ...issue, heartbeat_at, lease_expires_at })
      changed.add(id)
    }
    return changed
  }

  #replay({ op, issue_id, issue, dep, comment }: EventRecord): void {
    if (issue) this.issues.set(issue_id, issue)
    if (op === 'delete') {
      this.issues.delete(issue_id)
      this.comments.delete(issue_id)
    } else if (op === 'dep_add' && dep) {
      this.#link(issue_id, dep.target, dep.kind, dep.metadata)
    } else if (op === 'dep_remove' && dep) {
      remove(this.outgoing, issue_id, dep.target)
      remove(this.incoming, dep.target, issue_id)
    } else if (op === 'comment' && comment && comment.source !== 'audit') {
      const { id, author, text, created_at } = comment
      const others = this.comments.get(issue_id)?.filter((other) => other.id !== id) ?? []
      this.comments.set(issue_id, [...others, { id, issue_id, author, text, created_at }].sort(byTimeThenId))
    }
  }

  #link(issue_id: string, depends_on_id: string, type: string, metadata?: string): void {
    const edge = { issue_id, depends_on_id, type, metadata: metadata || '{}' }
    add(this.outgoing, issue_id, depends_on_id, edge)
    add(this.incoming, depends_on_id, issue_id, edge)
  }
}

function add(index: EdgeIndex, near: string, far: string, edge: Edge): void {
  index.set(near, (index.get(near) ?? new Map<string, Edge>()).set(far, edge))
}

function remove(index: EdgeIndex, near: string, far: string): void {
  index.get(near)?.delete(far)
  if (index.get(near)?.size === 0) index.delete(near)
}

function byTimeThenId(a: Comment, b: Comment): number {
  // Timestamps have no trailing zeros, so they sort as text only without their final Z.
  const key = ({ created_at, id }: Comment): string => `${created_at.slice(0, -1)} ${id}`
  return key(a) < key(b) ? -1 : 1
}
