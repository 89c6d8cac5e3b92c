// When each cell of an issue was last edited here, and by whom, as its history tells.

import { isJsonObject } from '@strand/common'
import { db, oneOf, statement } from '../../../db/query.ts'
import type { HistoryRow } from '../../../db/schema.ts'
import { readEvents } from '../../../logs/history/events.ts'
import { APPEND_PREFIX, IMPORTED, SYNCED } from '../../../logs/history/record.ts'
import { byIssue } from '../../../model/group-rows.ts'
import type { Reader } from '../../../transactions/reader.ts'
import type { Stamp } from '../versions/line.ts'
import { STATUS_FIELDS } from '../versions/names.ts'

type Event = Pick<HistoryRow, 'event_type' | 'old_value' | 'new_value'>

/** The time of such an event is not that of the edit. */
const SECOND_HAND: readonly unknown[] = [SYNCED, IMPORTED]
const STATUS_EVENTS = ['claimed', 'unclaimed', 'closed', 'reopened', 'lease_reclaimed']

const selectEvents = statement((args: { ids: string[] }) =>
  db
    .selectFrom('history')
    .select(['issue_id', 'event_type', 'actor', 'created_at', 'comment', 'old_value', 'new_value'])
    .where(oneOf('issue_id', args.ids))
    .where('event_type', 'not in', ['created', 'commented', 'dependency_renamed'])
    .orderBy('issue_id')
    .orderBy('seq'),
)

/** The stamps are keyed by cell, except that all edges share `edge`. */
export async function loadAuthors(
  reader: Reader,
  ids: string[],
): Promise<(id: string) => Map<string, Stamp>> {
  const eventsOf = byIssue(ids.length > 0 ? await readEvents(reader, selectEvents({ ids })) : [])
  return (id) => {
    const stamps = new Map<string, Stamp>()
    for (const event of eventsOf(id)) {
      for (const cell of cellsIn(event)) {
        if (SECOND_HAND.includes(event.comment)) stamps.delete(cell)
        else stamps.set(cell, { at: event.created_at, by: event.actor })
      }
    }
    return stamps
  }
}

function cellsIn({ event_type: type, old_value, new_value }: Event): string[] {
  const value = new_value ?? old_value ?? ''
  if (type === 'renamed') return ['id']
  if (type.startsWith('label_')) return [`label:${value}`]
  if (type.startsWith('dependency_')) return [value.startsWith('parent-child ') ? 'parent' : 'edge']
  return [...(STATUS_EVENTS.includes(type) ? ['status'] : []), ...[old_value, new_value].flatMap(fieldsIn)]
}

function fieldsIn(text: string | null): string[] {
  let fields: unknown
  try {
    fields = JSON.parse(text ?? '{}')
  } catch {
    // Some events hold a reason or a name there.
  }
  return Object.entries(isJsonObject(fields) ? fields : {}).flatMap(([name, value]) => {
    if (name === 'metadata') return Object.keys(value ?? {}).map((key) => `metadata:${key}`)
    return (STATUS_FIELDS as string[]).includes(name) ? 'status' : name.replace(APPEND_PREFIX, '')
  })
}
