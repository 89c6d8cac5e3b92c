import { inBatches } from '../db/batches.ts'
import { db, oneOf, statement } from '../db/query.ts'
import type { IssueRow } from '../db/schema.ts'
import { issueNotFound } from '../model/errors.ts'
import { timeOn } from '../model/issue/clock.ts'
import { assignColumns } from '../model/issue/row.ts'
import { categoryOf } from '../model/settings/vocabulary.ts'
import type { Instant } from '../model/time.ts'
import type { PendingRows } from './pending-rows.ts'
import type { Lookup, ReadAhead } from './read-ahead.ts'
import type { Write } from './write.ts'

type Column = keyof IssueRow

const selectOne = statement((args: { id: string }) =>
  db.selectFrom('issues').selectAll().where('id', '=', args.id),
)
const selectMany = statement((args: { ids: string[] }) =>
  db.selectFrom('issues').selectAll().where(oneOf('id', args.ids)),
)

const issuesById: Lookup<string, Map<string, IssueRow>> = {
  tables: ['issues'],
  load: async (reader, ids) => new Map((await reader.all(selectMany({ ids }))).map((row) => [row.id, row])),
}

/** The `foresee` of a write that starts by loading the issue that it names. */
export function foreseeIssue(ahead: ReadAhead, { id }: { id: string }): void {
  if (!ahead.recent.has(id)) ahead.want(issuesById, id)
}

/** The issues that one write has touched: each is loaded once, and its edits become one statement. */
export class IssueCache {
  // Replaced, and never cleared: V8 links a cleared table to the next, which keeps a long write's rows alive.
  #rows = new Map<string, IssueRow>()
  #updatedBefore = new Map<string, Instant>()
  #added = new Set<IssueRow>()
  #edited = new Map<IssueRow, Column[]>()

  constructor(private readonly write: Write) {}

  get isDirty(): boolean {
    return this.#added.size > 0 || this.#edited.size > 0
  }

  async find(id: string): Promise<Readonly<IssueRow> | undefined> {
    const row = this.#rows.get(id) ?? this.#readAhead(id) ?? (await this.write.first(selectOne({ id })))
    return row && this.adopt(row)
  }

  async get(id: string): Promise<Readonly<IssueRow>> {
    const row = await this.find(id)
    if (!row) throw issueNotFound(id)
    return row
  }

  /** Those that exist, in the order asked. */
  async findMany(ids: readonly string[]): Promise<Readonly<IssueRow>[]> {
    const unknown = ids.filter((id) => !this.#rows.has(id))
    if (unknown.length > 0)
      for (const row of await this.write.all(selectMany({ ids: unknown }))) this.adopt(row)
    return ids.flatMap((id) => this.#rows.get(id) ?? [])
  }

  /** `findMany` for any number, a batch at a time. After each it lets go of the rows that it loaded for it. */
  async *borrow(ids: Iterable<string>): AsyncGenerator<Readonly<IssueRow>[]> {
    for (const batch of inBatches(ids)) {
      const borrowed = batch.filter((id) => !this.#rows.has(id))
      yield await this.findMany(batch)
      this.write.queueIssues()
      this.write.ahead.forget()
      for (const id of borrowed) {
        this.#rows.delete(id)
        this.#updatedBefore.delete(id)
      }
    }
  }

  /** Takes in a whole row that the caller selected itself. */
  adopt(row: IssueRow): Readonly<IssueRow> {
    const known = this.#rows.get(row.id)
    if (known) return known
    this.#rows.set(row.id, row)
    this.#updatedBefore.set(row.id, row.updated_at)
    this.write.ahead.touch(row)
    return row
  }

  /** An issue's `updated_at` as it was loaded. */
  updatedBefore(id: string): Instant | undefined {
    return this.#updatedBefore.get(id)
  }

  add(row: IssueRow): void {
    row.category = categoryOf(this.write.settings, row.status)
    this.#rows.set(row.id, row)
    this.#added.add(row)
    this.write.ahead.touch(row)
    this.#countRoot(row, 1)
    this.#noteDeferral(row)
  }

  /** Edits a row from this cache, with the fragments that show the edit. */
  set(row: Readonly<IssueRow>, changes: Partial<IssueRow>): void {
    const { id, wisp } = row
    const changed = assignColumns(row, changes)
    if (row.wisp !== wisp) {
      this.#countRoot({ id, wisp }, -1)
      this.#countRoot(row, 1)
    }
    if (changed.includes('status'))
      changed.push(...assignColumns(row, { category: categoryOf(this.write.settings, row.status) }))
    this.#noteDeferral(row)
    if (changed.length === 0 || this.#added.has(row)) return
    const columns = this.#edited.get(row)
    if (!columns) this.#edited.set(row, changed)
    else for (const column of changed) if (!columns.includes(column)) columns.push(column)
  }

  /** Marks rows from this cache as blocked or not, with one statement. */
  setBlocked(rows: readonly IssueRow[], is_blocked: 0 | 1): void {
    if (rows.length === 0) return
    this.write.queueIssues()
    for (const row of rows) row.is_blocked = is_blocked
    this.write.change(updateBlocked({ ids: rows.map(({ id }) => id), is_blocked }))
  }

  /** Sets `held_until` with one statement, whether or not the rows are loaded. */
  setHeldUntil(ids: string[], held_until: string): void {
    this.write.queueIssues()
    for (const id of ids) {
      const row = this.#rows.get(id)
      if (row) row.held_until = held_until
    }
    this.write.change(updateHeld({ ids, held_until }))
  }

  /** The time for something that happens now to an issue from this cache. What follows will be no earlier. */
  touch(id: string): Instant {
    const row = this.#rows.get(id) as IssueRow
    const at = timeOn(row, this.write.now)
    if (at > row.updated_at) this.set(row, { touched_at: at })
    return at
  }

  /** Deletes rows of `issues` alone; see `removeIssues` for all that hangs on them. */
  remove(rows: readonly Pick<IssueRow, 'id' | 'wisp'>[]): void {
    this.write.queueIssues()
    for (const row of rows) {
      this.#rows.delete(row.id)
      this.#countRoot(row, -1)
    }
    this.write.change(deleteMany({ ids: rows.map(({ id }) => id) }))
  }

  /** Lets go of every row, keeping its edits. Rows got earlier must not be used afterwards. */
  release(): void {
    this.write.queueIssues()
    this.#letGo()
  }

  /** A row is read when it is written, so it may by then show later edits, which are queued again. */
  moveChangesTo(pending: PendingRows): void {
    for (const row of this.#added) pending.addIssue(row)
    for (const [row, columns] of this.#edited) pending.editIssue(row, columns.join())
    this.#forgetChanges()
  }

  clear(): void {
    this.#letGo()
    this.#forgetChanges()
  }

  #forgetChanges(): void {
    if (this.#added.size > 0) this.#added = new Set()
    if (this.#edited.size > 0) this.#edited = new Map()
  }

  #letGo(): void {
    if (this.#rows.size > 0) this.write.ahead.forget()
    this.#rows = new Map()
    this.#updatedBefore = new Map()
  }

  #readAhead(id: string): IssueRow | undefined {
    const { ahead } = this.write
    return ahead.touched.has(id) ? undefined : (ahead.recent.take(id) ?? ahead.found(issuesById)?.get(id))
  }

  #countRoot({ id, wisp }: Pick<IssueRow, 'id' | 'wisp'>, step: number): void {
    if (!id.includes('.')) this.write.state[wisp ? 'wisp_roots' : 'durable_roots'] += step
  }

  #noteDeferral({ status, defer_until }: IssueRow): void {
    const { state } = this.write
    if (status !== 'deferred' || !defer_until) return
    if (!state.next_wake_at || defer_until < state.next_wake_at) state.next_wake_at = defer_until
  }
}

const updateBlocked = statement((args: { ids: string[]; is_blocked: 0 | 1 }) =>
  db.updateTable('issues').set({ is_blocked: args.is_blocked }).where(oneOf('id', args.ids)),
)
const updateHeld = statement((args: { ids: string[]; held_until: string }) =>
  db.updateTable('issues').set({ held_until: args.held_until }).where(oneOf('id', args.ids)),
)
const deleteMany = statement((args: { ids: string[] }) =>
  db.deleteFrom('issues').where(oneOf('id', args.ids)),
)
