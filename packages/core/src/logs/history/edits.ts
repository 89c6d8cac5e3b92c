// Reads back what `describeEdit` wrote.

import { type JsonObject, parseOwnJson } from '@strand/common'
import { sql } from 'kysely'
import { db, statement } from '../../db/query.ts'
import type { HistoryRow } from '../../db/schema.ts'
import type { Reader } from '../../transactions/reader.ts'
import { readRemains } from './contents.ts'
import { readEvents } from './events.ts'
import { isDeletedKey } from './keys.ts'
import { APPEND_PREFIX } from './record.ts'

export const TEXT_FIELDS = ['description', 'design', 'acceptance_criteria', 'notes', 'payload'] as const

export type TextField = (typeof TEXT_FIELDS)[number]

export interface EditedFields {
  before: JsonObject
  /** It may lack some of `before`: long text, and what a close or a reopening does not spell out. */
  after: JsonObject
}

const EDITS = new Set([
  ...['updated', 'status_changed', 'claimed', 'unclaimed'],
  ...['closed', 'reopened', 'lease_reclaimed'],
])
const MAX_EVENTS_PER_READ = 256

export function isEdit({ event_type }: Pick<HistoryRow, 'event_type'>): boolean {
  return EDITS.has(event_type)
}

/** For an event that `isEdit`. Some hold a reason or a name in place of fields, as bd's readers expect. */
export function editedFields(event: HistoryRow): EditedFields {
  const { event_type, old_value, new_value, comment, details } = event
  const parse = (text: string | null): JsonObject => parseOwnJson(text ?? '{}') as JsonObject
  if (event_type === 'lease_reclaimed') {
    return {
      before: details ? parse(details) : { status: 'in_progress', assignee: old_value },
      after: parse(new_value),
    }
  }
  const before = parse(old_value)
  if (event_type === 'closed' && (new_value ?? '') === (comment ?? ''))
    return { before, after: { status: 'closed', ...(comment && { close_reason: comment }) } }
  if (event_type === 'reopened' && (new_value ?? '') === (comment ?? ''))
    return { before, after: { status: 'open' } }
  return { before, after: parse(new_value) }
}

/** `editedFields`, with each long text that the event wrote in place of another. */
export async function editedFieldsInFull(reader: Reader, event: HistoryRow): Promise<EditedFields> {
  const { before, after } = editedFields(event)
  for (const field of TEXT_FIELDS) if (field in before) after[field] = await textAfter(reader, event, field)
  return { before, after }
}

const selectLaterEdits = statement((args: { key: string; after: number; limit: number }) =>
  db
    .selectFrom('history')
    .selectAll()
    .where('issue_id', '=', args.key)
    .where('seq', '>', args.after)
    .where('changes_text', '=', sql.lit(1))
    .orderBy('seq')
    .limit(args.limit),
)

/** Each version of a text is kept once: in the event that replaced it, or else in the issue, with what was appended. */
async function textAfter(reader: Reader, event: HistoryRow, field: TextField): Promise<string> {
  const key = event.issue_id
  let appended = ''
  const withoutAppends = (text: string): string =>
    text.endsWith(appended) ? text.slice(0, text.length - appended.length) : text

  for (let [after, limit] = [event.seq, 1]; ; limit = Math.min(limit * 2, MAX_EVENTS_PER_READ)) {
    const later = await readEvents(reader, selectLaterEdits({ key, after, limit }))
    for (const edit of later) {
      const fields = editedFields(edit)
      if (field in fields.before) return withoutAppends(fields.before[field] as string)
      appended += fields.after[APPEND_PREFIX + field] ?? ''
      after = edit.seq
    }
    if (later.length < limit) break
  }
  const now = isDeletedKey(key)
    ? (await readRemains(reader, key))?.fields
    : await reader.first(db.selectFrom('issues').select(field).where('id', '=', key))
  return withoutAppends(now?.[field] ?? '')
}
