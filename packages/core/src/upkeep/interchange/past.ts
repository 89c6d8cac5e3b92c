import { db, oneOf, statement } from '../../db/query.ts'
import type { HistoryRow, IssueRow } from '../../db/schema.ts'
import { readEvents } from '../../logs/history/events.ts'
import { type Instant, latestOf } from '../../model/time.ts'
import type { Reader } from '../../transactions/reader.ts'
import type { EdgeEntry } from './entry.ts'

type Event = Pick<HistoryRow, 'event_type' | 'old_value' | 'created_at'>

type Row = Pick<IssueRow, 'updated_at'>

const EVENTS = ['label_removed', 'dependency_removed', 'claimed', 'status_changed']

const selectEvents = statement((args: { ids: string[] }) =>
  db
    .selectFrom('history')
    .select(['issue_id', 'event_type', 'old_value', 'created_at'])
    .where(oneOf('issue_id', args.ids))
    .where('event_type', 'in', EVENTS)
    .orderBy('issue_id')
    .orderBy('seq'),
)

/** What was done to an issue in this workspace, or in a clone that it syncs with, of which a line may know nothing. */
export class Past {
  readonly #labels = new Map<string, Instant>()
  readonly #edges = new Map<string, Instant>()
  /** If not, its lease is only a copy that came with a line. */
  claimedHere = false

  static async of(reader: Reader, ids: string[]): Promise<Map<string, Past>> {
    const pasts = new Map<string, Past>()
    const elsewhere = reader.syncs
      ? await (await import('../sync/removals.ts')).sharedRemovals(reader, ids)
      : []
    for (const event of [...elsewhere, ...(await readEvents(reader, selectEvents({ ids })))]) {
      const past = pasts.get(event.issue_id) ?? new Past()
      pasts.set(event.issue_id, past)
      past.#note(event)
    }
    return pasts
  }

  lostLabel(label: string): boolean {
    return this.#labels.has(label)
  }

  /** `written` is the line's `updated_at`, or ''. */
  keepsLabelOut(label: string, written: Instant, row: Row): boolean {
    return outlasts(this.#labels.get(label), written, row)
  }

  /** An edge that says when it was made is the removed one, or a new one, whatever the age of its line. */
  keepsEdgeOut(
    { type, depends_on_id, named_as, created_at }: EdgeEntry,
    written: Instant,
    row: Row,
  ): boolean {
    const removed =
      this.#edges.get(`${type} ${depends_on_id}`) ?? (named_as && this.#edges.get(`${type} ${named_as}`))
    return removed && created_at ? created_at <= removed : outlasts(removed, written, row)
  }

  #note({ event_type, old_value, created_at }: Event): void {
    const name = old_value ?? ''
    const removals =
      event_type === 'label_removed' ? this.#labels : event_type === 'dependency_removed' && this.#edges
    if (removals) removals.set(name, latestOf(created_at, removals.get(name)))
    else this.claimedHere = true
  }
}

/** A line no newer than the row may be our own, back from a clone whose import removed nothing. */
function outlasts(removed: Instant | undefined, written: Instant, row: Row): boolean {
  return removed !== undefined && (written <= removed || written <= row.updated_at)
}
