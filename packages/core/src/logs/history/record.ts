import { canonicalJson, type JsonObject, RawJson, stringifyJson } from '@strand/common'
import type { CommentRow, EdgeRow, HistoryRow, IssueFields, IssueRow } from '../../db/schema.ts'
import { metadataOf } from '../../model/issue/metadata.ts'
import { longFields, shortFields } from '../../model/records/issue.ts'
import type { Member } from '../../model/records/shape.ts'
import { formatInstant, type Instant } from '../../model/time.ts'
import { isLong } from '../../transactions/series/reference.ts'
import type { Write } from '../../transactions/write.ts'
import { WORKSPACE_KEY } from './keys.ts'

export type HistoryEventType =
  | 'created'
  | 'updated'
  | 'status_changed'
  | 'claimed'
  | 'unclaimed'
  | 'closed'
  | 'reopened'
  | 'commented'
  | 'label_added'
  | 'label_removed'
  | 'dependency_added'
  | 'dependency_updated'
  | 'dependency_removed'
  | 'lease_reclaimed'
  | 'renamed'
  | 'dependency_renamed'
  | 'comment_removed'
  | 'deleted'
  | 'undeleted'
  | 'memory_set'
  | 'memory_forgotten'
  | 'redacted'

export interface HistoryValues {
  old_value?: string
  new_value?: string
  /** Why. */
  comment?: string
  changes_text?: boolean
  details?: string
  updated_before?: Instant
  /** The names of the long values, so that each is stored next to its own earlier versions. */
  about?: string
}

/** These may hold a reference, which `inFull` resolves. */
export const VALUE_COLUMNS = ['old_value', 'new_value'] as const

export const APPEND_PREFIX = 'append_'

/** The reasons that history gives for what came from a file, from another clone, and from an undo. */
export const IMPORTED = 'Imported'
export const SYNCED = 'Synced'
export const UNDONE = 'Undone'

const FIELDS: Readonly<Record<string, Member>> = { ...shortFields, ...longFields }
const UNREMARKABLE = new Set(['updated_at', 'lease_expires_at', 'heartbeat_at', 'lease_granted_node'])

export function recordHistory(
  write: Write,
  issue_id: string,
  event_type: HistoryEventType,
  actor: string,
  values: HistoryValues = {},
  created_at: Instant = write.issues.touch(issue_id),
): void {
  write.actors.add(actor)
  const event: HistoryRow = {
    issue_id,
    seq: ++write.state.history_head,
    event_type,
    actor,
    old_value: values.old_value ?? null,
    new_value: values.new_value ?? null,
    comment: values.comment || null,
    changes_text: values.changes_text ? 1 : 0,
    details: values.details ?? null,
    updated_before: values.updated_before ?? write.issues.updatedBefore(issue_id) ?? null,
    created_at,
    transaction_id: write.id,
  }
  for (const column of VALUE_COLUMNS) {
    if (!isLong(event[column] ?? '')) continue
    // A memory's next old value is its last new one, so the two share a series.
    const about = values.about ? `${column} ${values.about}` : (values.details ?? event_type)
    write.longTexts.add(event, column, { log: 'history', issue_id, about, last_use: event.seq })
  }
  write.log('history', event)
}

/** A text that is absent is a memory that was not there. */
export function recordMemory(
  write: Write,
  key: string,
  values: Pick<HistoryValues, 'old_value' | 'new_value' | 'comment'>,
  actor: string,
): void {
  const event = values.new_value === undefined ? 'memory_forgotten' : 'memory_set'
  recordHistory(write, WORKSPACE_KEY, event, actor, { ...values, details: key }, write.now)
}

export function describeEdge({ type, depends_on_id }: Pick<EdgeRow, 'type' | 'depends_on_id'>): string {
  return `${type} ${depends_on_id}`
}

export function describeRemovedEdge(edge: EdgeRow): HistoryValues {
  const { depends_on_id, type, created_at, created_by, metadata, thread_id } = edge
  const details = JSON.stringify({ depends_on_id, type, created_at, created_by, metadata, thread_id })
  return { old_value: describeEdge(edge), details }
}

export function describeRemovedComment({ id, author, text, created_at }: CommentRow): HistoryValues {
  return { old_value: id, details: JSON.stringify({ id, author, text, created_at }) }
}

/**
 * The old and new values of an edit, as JSON objects that grow with the change and not with the issue:
 * metadata by key, an append as its suffix, and other long text only as the version being replaced.
 */
export function describeEdit(row: IssueRow, changes: Partial<IssueFields>): HistoryValues {
  const before: JsonObject = {}
  const after: JsonObject = {}
  let changes_text = false
  for (const [name, value] of Object.entries(changes)) {
    const member = FIELDS[name]
    if (!member || UNREMARKABLE.has(name)) continue
    const old = row[name as keyof IssueFields]
    if (name === 'metadata') {
      const [oldKeys, newKeys] = [metadataOf(row), metadataOf({ metadata: value as string })]
      before.metadata = keysThatDiffer(oldKeys, newKeys)
      after.metadata = keysThatDiffer(newKeys, oldKeys)
    } else if (name in longFields && member.type === 'string') {
      changes_text = true
      const [oldText, newText] = [old as string, value as string]
      if (oldText && newText.startsWith(oldText)) after[APPEND_PREFIX + name] = newText.slice(oldText.length)
      else before[name] = oldText
    } else {
      before[name] = present(member, old)
      after[name] = present(member, value)
    }
  }
  const [old_value, new_value] = [stringifyJson(before), stringifyJson(after)]
  const about = isLong(old_value) || isLong(new_value) ? longNamesIn({ ...after, ...before }) : undefined
  return { old_value, new_value, changes_text, about }
}

function longNamesIn({ metadata, ...fields }: JsonObject): string {
  const values = Object.entries({ ...fields, ...(metadata as JsonObject | undefined) })
  return `[${values.flatMap(([name, value]) => (isLong(stringifyJson(value)) ? [name] : [])).sort()}]`
}

function keysThatDiffer(own: Map<string, unknown>, other: Map<string, unknown>): JsonObject {
  const differs = ([key, value]: [string, unknown]): boolean =>
    !other.has(key) || canonicalJson(other.get(key)) !== canonicalJson(value)
  return Object.fromEntries([...own].filter(differs))
}

/** A column's value as records show it. */
export function presentField(name: string, value: unknown): unknown {
  const member = FIELDS[name]
  return member ? present(member, value) : value
}

function present(member: Member, value: unknown): unknown {
  if (value === null) return null
  if (member.type === 'boolean') return Boolean(value)
  if (member.type === 'array') return new RawJson(value as string)
  return member.format === 'date-time' ? formatInstant(value as string) : value
}
