import { sql } from 'kysely'
import type { IssueRow } from '../../../db/schema.ts'
import { metadataValueRows } from '../../../model/issue/metadata.ts'
import { labelsOf } from '../../../model/issue/row.ts'
import { bounds } from '../../../transactions/bounds.ts'
import { requireLongLane } from '../../../transactions/quick-reader.ts'
import type { Reader } from '../../../transactions/reader.ts'
import { fixed, selectIssues } from '../../queries/filter/clause.ts'
import { descendantsOf } from '../../queries/filter/descendants.ts'
import { rowsOf, walk } from '../../queries/filter/walk.ts'
import { affectedBy, type Changes } from '../../ready/changed.ts'
import { inReadyOrder } from '../../ready/predicate.ts'
import { claimConditions, keptFor } from '../claimable.ts'
import { type HeldLock, withoutLocks } from '../locks.ts'
import type { Waiter } from './waiter.ts'

/** An active, unblocked issue, with enough of it to rule most waiters out without a query. */
export interface Candidate {
  readonly id: string
  readonly assignee: string
  /** The key of the only actor that may claim it. Absent if anyone may. */
  readonly keptFor: string | undefined
  readonly labels: ReadonlySet<string>
  /** Each is `key=value`. */
  readonly fields: ReadonlySet<string>
}

type Row = Pick<IssueRow, 'id' | 'assignee' | 'labels_json' | 'metadata'>

/** Past this many changed issues, descendants included, it is cheaper to try each filter. */
export const MAX_CHANGED = 500

const CANDIDATE = fixed(sql`issues.id, assignee, labels_json, metadata`)
const WALKED = rowsOf<Row>(CANDIDATE)
const FREE = fixed(sql`category = 'active' and is_blocked = 0`)

/** The issues that may have become ready, or started to match. Nothing, if those are too many. */
export async function candidatesAfter(reader: Reader, changes: Changes): Promise<Candidate[] | undefined> {
  const among = await affectedBy(reader, changes, MAX_CHANGED)
  if (!among?.length) return among && []
  const rows = await reader.all(selectIssues<Row>(CANDIDATE, { where: [FREE], among }))
  return rows.map((row) => toCandidate(reader, row))
}

/** The first ready issues that any of these waiters may claim. They must all have one filter. */
export async function readyFor(
  reader: Reader,
  alike: readonly Waiter[],
  locks: readonly HeldLock[],
  count: number,
  candidates?: readonly string[],
): Promise<Candidate[]> {
  const { input } = alike[0] as Waiter
  const keys = alike.map((waiter) => waiter.actorKey)
  const among = candidates ?? (input.parent ? await descendantsOf(reader, input.parent) : undefined)
  const filter = candidates ? input : { ...input, parent: undefined }
  const where = [...(await claimConditions(reader, filter, keys, among)), ...withoutLocks(locks)]
  const selections = inReadyOrder(reader, where, input.sort, among)
  const { rows, isCut } = await walk(reader, WALKED, selections, {
    count,
    reach: reader.isQuick ? bounds.pageReach : Infinity,
  })
  if (isCut) requireLongLane(reader)
  return rows.map((row) => toCandidate(reader, row))
}

/** False only if the waiter's claim is sure to pass the issue over. */
export function maySuit(issue: Candidate, { input, actorKey }: Waiter): boolean {
  const { assignee, unassigned, label = [], label_any = [], metadata_field = [] } = input
  const mayHave = (name: string): boolean => name.trim() === '' || issue.labels.has(name.trim())
  return (
    (issue.keptFor === undefined || issue.keptFor === actorKey) &&
    (unassigned ? issue.assignee === '' : !assignee || issue.assignee === assignee) &&
    label.every(mayHave) &&
    (label_any.length === 0 || label_any.some(mayHave)) &&
    // An earlier field may be overridden by a later one with its key.
    metadata_field.slice(-1).every((field) => issue.fields.has(field))
  )
}

function toCandidate({ settings }: Reader, row: Row): Candidate {
  const { id, assignee } = row
  return {
    id,
    assignee,
    keptFor: keptFor(settings, assignee),
    labels: new Set(labelsOf(row)),
    fields: new Set(metadataValueRows(row).map(({ key, value }) => `${key}=${value}`)),
  }
}
