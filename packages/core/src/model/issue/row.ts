import { randomInt } from 'node:crypto'
import { compareBytewise } from '@strand/common'
import { LRUCache } from 'lru-cache'
import { copier, picker } from '../../db/picker.ts'
import type { EdgeRow, IssueDerived, IssueFields, IssueRow } from '../../db/schema.ts'
import { countMembers, edgeMembers, labelMembers, shortFields } from '../records/issue.ts'
import { renderMembers } from '../records/shape.ts'
import { fold } from '../text.ts'
import { labelBits } from './label-bits.ts'
import { NO_RUN } from './run.ts'

type Column = keyof IssueRow
type Essential = 'id' | 'title' | 'created_at' | 'updated_at'

/** The columns' defaults in the database. */
export const DEFAULT_FIELDS: Readonly<Omit<IssueFields, Essential>> = {
  status: 'open',
  priority: 2,
  issue_type: 'task',
  assignee: '',
  owner: '',
  spec_id: '',
  estimated_minutes: null,
  created_by: '',
  started_at: null,
  closed_at: null,
  close_reason: '',
  closed_by_session: '',
  lease_expires_at: null,
  heartbeat_at: null,
  lease_granted_node: '',
  due_at: null,
  defer_until: null,
  external_ref: null,
  source_system: '',
  metadata: '{}',
  compaction_level: 0,
  compacted_at: null,
  compacted_at_commit: '',
  original_size: 0,
  sender: '',
  ephemeral: 0,
  no_history: 0,
  wisp_type: '',
  storage_class: '',
  pinned: 0,
  is_template: 0,
  bonded_from: '[]',
  await_type: '',
  await_id: '',
  timeout: 0,
  source_formula: '',
  source_location: '',
  mol_type: '',
  work_type: '',
  event_kind: '',
  actor: '',
  target: '',
  description: '',
  design: '',
  acceptance_criteria: '',
  notes: '',
  payload: '',
  waiters: '[]',
  wisp: 0,
  revision: 0,
}

const DEFAULT_DERIVED: Readonly<IssueDerived> = {
  is_blocked: 0,
  is_closed: 1,
  category: 'done',
  held_until: '',
  touched_at: '',
  parent: '',
  dependency_count: 0,
  dependent_count: 0,
  outgoing_count: 0,
  incoming_count: 0,
  comment_count: 0,
  label_bits: 0,
  title_folded: null,
  description_folded: null,
  notes_folded: null,
  owner_folded: null,
  fields_json: '',
  labels_json: '',
  edges_json: '',
  counts_json: '',
}

const BLANK_ROW: Readonly<IssueRow> = {
  ...{ id: '', title: '', created_at: '', updated_at: '' },
  ...DEFAULT_FIELDS,
  ...DEFAULT_DERIVED,
  ...{ claim_mark: '', auto_reclaim: 0, ousted: '[]', sync_key: null },
  ...NO_RUN,
}
const COLUMNS = Object.keys(BLANK_ROW) as Column[]
const valuesOf = picker(COLUMNS)
const BLANK_VALUES = valuesOf(BLANK_ROW)
const copiers = new LRUCache<string, (row: IssueRow) => Partial<IssueRow>>({
  max: 200,
  memoMethod: (columns) => copier(columns.split(',')),
})

interface Derivation {
  column: Column
  from: object
  derive(row: IssueRow): IssueRow[Column]
}

/** The columns that follow from others in the same row. */
const DERIVATIONS: readonly Derivation[] = [
  { column: 'is_closed', from: { status: true }, derive: (row) => (row.status === 'closed' ? 1 : 0) },
  { column: 'fields_json', from: shortFields, derive: (row) => renderMembers(shortFields, row) },
  { column: 'counts_json', from: countMembers, derive: (row) => renderMembers(countMembers, row) },
  ...(['title', 'description', 'notes', 'owner'] as const).map((source) => ({
    column: `${source}_folded` as const,
    from: { [source]: true },
    derive: (row: IssueRow) => foldedUnlessSqlCan(row[source]),
  })),
]

/** For each column, a bit for each of the derivations that read it. */
const READERS = new Map(
  COLUMNS.map((name) => [
    name,
    DERIVATIONS.reduce((bits, { from }, at) => bits | (Number(name in from) << at), 0),
  ]),
)

function foldedUnlessSqlCan(text: string): string | null {
  const isAscii = Buffer.byteLength(text) === text.length
  return !isAscii && /(?![A-Z])[\p{Changes_When_Lowercased}ς]/u.test(text) ? fold(text) : null
}

/** Fifteen digits at most, so that no JSON parser rounds it. */
export function mintRevision(): number {
  return randomInt(1, 2 ** 48)
}

export function newIssueRow(columns: Pick<IssueRow, Essential> & Partial<IssueRow>): IssueRow {
  const row: IssueRow = { ...BLANK_ROW, revision: mintRevision() }
  for (const column in columns) {
    const value = columns[column as Column]
    if (value !== undefined) setColumn(row, column, value)
  }
  for (const { column, derive } of DERIVATIONS) setColumn(row, column, derive(row))
  return row
}

export function deriveColumns(row: IssueRow): Partial<IssueRow> {
  return Object.fromEntries(DERIVATIONS.map(({ column, derive }) => [column, derive(row)]))
}

/** The part of `changes` that `row` does not hold already. */
export function realChanges<T extends Partial<IssueRow>>(row: IssueRow, changes: T): Partial<T> {
  const real: Partial<T> = {}
  for (const column in changes) {
    const value: unknown = changes[column]
    if (value !== undefined && value !== row[column as Column]) real[column] = changes[column]
  }
  return real
}

/** Applies `changes` and what follows from them. Returns the columns that now differ. */
export function assignColumns(row: IssueRow, changes: Partial<IssueRow>): Column[] {
  const changed: Column[] = []
  let due = 0
  for (const name in changes) {
    const column = name as Column
    const value = changes[column]
    if (value === undefined || value === row[column]) continue
    setColumn(row, column, value)
    changed.push(column)
    due |= READERS.get(column) ?? 0
  }
  for (let at = 0; due >> at; at++) {
    if (!((due >> at) & 1)) continue
    const { column, derive } = DERIVATIONS[at] as Derivation
    const value = derive(row)
    if (value === row[column]) continue
    setColumn(row, column, value)
    if (!changed.includes(column)) changed.push(column)
  }
  return changed
}

/** Copies of the rows without the columns that all of them leave at the default. */
export function columnsToInsert(rows: readonly IssueRow[]): Partial<IssueRow>[] {
  const isUsed = COLUMNS.map(() => false)
  for (const row of rows) {
    const values = valuesOf(row)
    for (let at = 0; at < values.length; at++) isUsed[at] ||= values[at] !== BLANK_VALUES[at]
  }
  return rows.map(copiers.memo(COLUMNS.filter((_, at) => isUsed[at]).join()))
}

function setColumn(row: object, column: string, value: unknown): void {
  ;(row as Record<string, unknown>)[column] = value
}

export function labelsOf(row: Pick<IssueRow, 'labels_json'>): string[] {
  return row.labels_json ? JSON.parse(`{${row.labels_json.slice(1)}}`).labels : []
}

/** `labels` must be sorted, without repeats. */
export function labelColumns(labels: readonly string[]): Pick<IssueRow, 'labels_json' | 'label_bits'> {
  return { labels_json: renderMembers(labelMembers, { labels }), label_bits: labelBits(labels) }
}

/** What a row keeps about all of its outgoing edges. */
export function edgeColumns(edges: readonly EdgeRow[]): Partial<IssueRow> {
  const dependencies = edges.toSorted((a, b) => compareBytewise(a.depends_on_id, b.depends_on_id))
  return {
    edges_json: renderMembers(edgeMembers, { dependencies }),
    outgoing_count: edges.length,
    dependency_count: edges.filter(({ type }) => type === 'blocks').length,
    parent: dependencies.find(({ type }) => type === 'parent-child')?.depends_on_id ?? '',
  }
}
