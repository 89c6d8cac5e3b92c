import { db, oneOf, statement } from '../../db/query.ts'
import type { CommentRow, EdgeRow, IssueFields, IssueRow, Schema } from '../../db/schema.ts'
import { readEvents } from '../../logs/history/events.ts'
import {
  describeEdit,
  describeRemovedEdge,
  type HistoryEventType,
  type HistoryValues,
  IMPORTED,
  recordHistory,
} from '../../logs/history/record.ts'
import { appendEvent, type EventDetails } from '../../logs/journal/record.ts'
import { byIssue } from '../../model/group-rows.ts'
import { sameActor } from '../../model/issue/actors.ts'
import { timeOn } from '../../model/issue/clock.ts'
import { custodyAfter } from '../../model/issue/custody.ts'
import { metadataValueRows } from '../../model/issue/metadata.ts'
import { assignColumns, labelColumns, labelsOf, mintRevision, newIssueRow } from '../../model/issue/row.ts'
import { LABELLED_COLUMNS } from '../../model/issue/views.ts'
import type { EventOp } from '../../model/records/journal.ts'
import { sortedSet } from '../../model/text.ts'
import type { Instant } from '../../model/time.ts'
import type { Write } from '../../transactions/write.ts'
import { Draft } from './draft.ts'
import type { EdgeEntry, IssueEntry } from './entry.ts'
import { selectComments } from './export.ts'
import { changesFrom, completeFields, hasLiveLease, type LineFields, spareClaim } from './fields.ts'
import { reserveNumbers } from './ids.ts'
import { Past } from './past.ts'
import { describeEdge, type ImportReport, noteNotKept } from './report.ts'
import { type Edit, fieldsSetBack, selectEdits } from './undone.ts'

export interface ImportContext {
  write: Write
  actor: string
  report: ImportReport
  restoreDeleted: boolean
  /** Deleted issues that this import brings back. The edges that went with them may return too. */
  restored: Set<string>
}

type Ids = { ids: string[] }

const selectEdges = statement((args: Ids) =>
  db.selectFrom('edges').selectAll().where(oneOf('issue_id', args.ids)),
)
const countIncoming = statement((args: Ids) =>
  db
    .selectFrom('edges')
    .select((eb) => ['depends_on_id', 'type', eb.fn.countAll<number>().as('edges')])
    .where(oneOf('depends_on_id', args.ids))
    .groupBy(['depends_on_id', 'type']),
)
const deleteEdge = statement((edge: EdgeRow) =>
  db
    .deleteFrom('edges')
    .where('issue_id', '=', edge.issue_id)
    .where('depends_on_id', '=', edge.depends_on_id),
)
const deleteMetadataValues = statement((args: Ids) =>
  db.deleteFrom('metadata_values').where(oneOf('issue_id', args.ids)),
)

const MAX_HELD_JOURNAL_CHARACTERS = 8 * 2 ** 20

/** Merges some lines into the workspace: reads what they touch, works in memory, and writes it back. */
export class IssueBatch {
  readonly #drafts = new Map<string, Draft>()
  readonly #labels: Schema['labels'][] = []
  readonly #edges = new Set<EdgeRow>()
  readonly #comments: CommentRow[] = []
  #pasts = new Map<string, Past>()
  #editsOf: (id: string) => Edit[] = () => []
  #heldJournal = 0

  private constructor(private readonly context: ImportContext) {}

  static async write(context: ImportContext, entries: readonly IssueEntry[]): Promise<void> {
    const batch = new IssueBatch(context)
    const ids = new Set(entries.map(({ fields }) => fields.id as string))
    const named = new Set([
      ...ids,
      ...entries.flatMap(({ edges = [] }) => edges.map((edge) => edge.depends_on_id)),
    ])
    await reserveNumbers(context.write, named)
    await batch.#load(ids, named)
    await batch.#loadEdits(entries)
    for (const entry of entries) await batch.#merge(entry)
    await batch.#store()
  }

  async #load(ids: ReadonlySet<string>, named: ReadonlySet<string>): Promise<void> {
    const { write } = this.context
    const rows = await write.issues.findMany([...named])
    for (const row of rows) this.#drafts.set(row.id, new Draft(row, false))
    const again = { ids: rows.map(({ id }) => id).filter((id) => ids.has(id)) }
    if (again.ids.length === 0) return
    this.#pasts = await Past.of(write, again.ids)
    for (const edge of await write.all(selectEdges(again))) this.#drafts.get(edge.issue_id)?.holdEdge(edge)
    for (const row of await write.all(selectComments(again))) this.#drafts.get(row.issue_id)?.holdComment(row)
  }

  /** Only for the issues that have a newer line, since an edit may hold long text. */
  async #loadEdits(entries: readonly IssueEntry[]): Promise<void> {
    const ids = entries.flatMap(({ fields: { id = '', updated_at = '' } }) => {
      const row = this.#drafts.get(id)?.row
      return row && updated_at > row.updated_at ? [id] : []
    })
    if (ids.length > 0) this.#editsOf = byIssue(await readEvents(this.context.write, selectEdits({ ids })))
  }

  async #merge(entry: IssueEntry): Promise<void> {
    const { write, report } = this.context
    const known = this.#drafts.get(entry.fields.id as string)
    const written = entry.fields.updated_at ?? ''
    const fields = completeFields(entry.fields, known?.row, write.now, report)
    const isOlder = known !== undefined && fields.updated_at < known.row.updated_at
    if (isOlder) report.stale_skipped_ids.push(fields.id)
    if (known) this.#leaveOutRemoved(known, entry, written, isOlder)
    const draft = known ?? this.#create(fields, entry.labels)
    const { row } = draft
    const edited =
      known !== undefined && this.#update(row, isOlder ? {} : this.#newFields(row, fields), entry.labels)
    const { added: edges = [], replaced = [] } = entry.edges ? draft.addEdges(entry.edges, report) : {}
    const comments = entry.comments ? draft.addComments(entry.comments, report) : []

    for (const edge of replaced) this.#dropEdge(row, edge)
    for (const edge of edges) {
      this.#edges.add(edge)
      if (known)
        this.#recordHistory(row, 'dependency_added', {
          new_value: `${edge.type} ${edge.depends_on_id}`,
        })
      if (this.#journal('dep_add', row, { edge })) await write.flush()
    }
    for (const comment of comments) {
      this.#comments.push(comment)
      if (known) this.#recordHistory(row, 'commented', { new_value: comment.id })
      if (this.#journal('comment', row, { comment: { ...comment, source: 'structured' } }))
        await write.flush()
    }

    const changed = !known || edited || edges.length > 0 || comments.length > 0
    draft.changed ||= changed
    if (!known) report.created++
    else report[changed ? 'updated' : isOlder ? 'skipped' : 'unchanged']++
    if (changed) report.ids?.push(row.id)
  }

  #create(fields: LineFields, given: readonly string[] | undefined): Draft {
    const labels = given ? sortedSet(given) : []
    const row = newIssueRow(labels.length > 0 ? Object.assign(labelColumns(labels), fields) : fields)
    const draft = new Draft(row, true)
    this.#drafts.set(row.id, draft)
    for (const label of labels) this.#labels.push({ issue_id: row.id, label })
    this.#recordHistory(row, 'created')
    this.#journal('create', row)
    return draft
  }

  #leaveOutRemoved(draft: Draft, entry: IssueEntry, written: Instant, isOlder: boolean): void {
    const { report, restored } = this.context
    const { row } = draft
    const past = this.#pasts.get(row.id)
    const held = new Set(past && labelsOf(row))
    entry.labels &&= entry.labels.filter((label) => {
      if (held.has(label) || !past?.lostLabel(label)) return true
      const staysOut = past.keepsLabelOut(label, written, row)
      report[staysOut ? 'skipped_labels' : 'restored_labels'].push(`${row.id}: ${label}`)
      return !staysOut
    })

    const hasLaterParent = isOlder && draft.hasParent
    const objection = (edge: EdgeEntry): string | undefined => {
      if (draft.holdsEdge(edge)) return undefined
      if (!restored.has(edge.depends_on_id) && past?.keepsEdgeOut(edge, written, row))
        return 'it was removed here'
      return hasLaterParent && edge.type === 'parent-child' ? 'the issue has a later parent' : undefined
    }
    entry.edges &&= entry.edges.filter((edge) => {
      const reason = objection(edge)
      if (reason)
        report.skipped_dependencies.push(`${describeEdge({ ...edge, issue_id: row.id })}: ${reason}`)
      return !reason
    })
  }

  /** What a line that is no older than the row may change. */
  #newFields(row: IssueRow, fields: LineFields): Partial<IssueFields> {
    const { write, report } = this.context
    const changes = changesFrom(row, fields)
    if (changes.updated_at === undefined) {
      if (Object.keys(changes).length > 0) report.tie_kept_local_ids.push(row.id)
      return {}
    }
    if (fields.created_by && fields.created_by !== row.created_by) noteNotKept(report, 'created_by')
    if (fields.created_at !== row.created_at) noteNotKept(report, 'created_at')
    // A claim made in another clone goes on there, and its holder's later lines say how.
    const isNewsOfHolder =
      !this.#pasts.get(row.id)?.claimedHere && sameActor(fields.assignee ?? '', row.assignee)
    if (hasLiveLease(row, write.now) && !isNewsOfHolder && spareClaim(row, changes))
      report.lease_kept_ids.push(row.id)
    for (const name of fieldsSetBack(row, changes, this.#editsOf(row.id)))
      report.reverted_fields.push(`${row.id}: ${name}`)
    return changes
  }

  #dropEdge(row: IssueRow, edge: EdgeRow): void {
    if (!this.#edges.delete(edge)) {
      this.context.write.change(deleteEdge(edge))
      const target = this.#drafts.get(edge.depends_on_id)
      if (target?.stored) target.countIncoming(edge.type, -1)
    }
    this.#recordHistory(row, 'dependency_removed', describeRemovedEdge(edge))
    this.#journal('dep_remove', row, { edge })
  }

  /** Says whether the fields or the labels changed. */
  #update(row: IssueRow, changes: Partial<IssueFields>, labels: readonly string[] = []): boolean {
    const isNewer = Object.keys(changes).length > 0
    if (isNewer) this.#recordHistory(row, 'updated', describeEdit(row, changes))
    const held = new Set(labelsOf(row))
    const added = sortedSet(labels).filter((label) => !held.has(label))
    if (!isNewer && added.length === 0) return false
    for (const label of added) {
      this.#labels.push({ issue_id: row.id, label })
      this.#recordHistory(row, 'label_added', { new_value: label })
    }
    assignColumns(row, {
      ...(isNewer && { ...changes, ...custodyAfter(row, changes) }),
      ...labelColumns(sortedSet([...held, ...added])),
      revision: mintRevision(),
    })
    this.#journal('update', row)
    return true
  }

  #recordHistory(row: IssueRow, event: HistoryEventType, values?: HistoryValues): void {
    const { write, actor } = this.context
    row.touched_at = timeOn(row, write.now)
    recordHistory(write, row.id, event, actor, { ...values, comment: IMPORTED }, row.touched_at)
  }

  /** Says when the records held back should be flushed. An import renews no lease, as other writes do. */
  #journal(op: EventOp, row: IssueRow, details?: Omit<EventDetails, 'actor'>): boolean {
    appendEvent(this.context.write, op, row.id, row, { actor: this.context.actor, ...details })
    for (const column of LABELLED_COLUMNS) this.#heldJournal += row[column].length
    if (!details || this.#heldJournal < MAX_HELD_JOURNAL_CHARACTERS) return false
    this.#heldJournal = 0
    return true
  }

  async #store(): Promise<void> {
    const { write, report } = this.context
    const drafts = [...this.#drafts.values()]
    // Edges of earlier lines, and dangling ones, may name an issue that is only now made.
    const fresh = drafts.filter(({ stored }) => !stored).map(({ row }) => row.id)
    for (const { depends_on_id, type, edges } of await write.all(countIncoming({ ids: fresh }))) {
      this.#drafts.get(depends_on_id)?.countIncoming(type, edges)
    }
    for (const { depends_on_id, type } of this.#edges) this.#drafts.get(depends_on_id)?.countIncoming(type, 1)

    // Changed rows are deleted and inserted again: two statements, where updates would take one a row.
    const changed = drafts.filter((draft) => draft.changed)
    const replaced = changed.flatMap(({ stored }) => stored ?? [])
    const reindexed = changed
      .filter(({ row, stored }) => row.metadata !== (stored?.metadata ?? '{}'))
      .map(({ row }) => row)
    if (replaced.length > 0) write.issues.remove(replaced)
    for (const draft of changed) write.issues.add(draft.finish())
    if (reindexed.length > 0) write.change(deleteMetadataValues({ ids: reindexed.map(({ id }) => id) }))
    write.insert('metadata_values', reindexed.flatMap(metadataValueRows))
    write.insert('labels', this.#labels)
    write.insert('edges', [...this.#edges])
    write.insert('comments', this.#comments)
    write.issues.release()
    await write.flush()
    report.dependencies += this.#edges.size
    report.comments += this.#comments.length
  }
}
