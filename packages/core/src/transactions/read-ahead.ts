import type { IssueRow, TableName } from '../db/schema.ts'
import type { Reader } from './reader.ts'
import type { RecentIssues } from './recent-issues.ts'

/** One query that answers what several writes of a group would each ask. */
export interface Lookup<Want, Found> {
  /** A change to one of these makes the answer void. Edits through `IssueCache` do not: see `touched`. */
  readonly tables: readonly TableName[]
  load(reader: Reader, wants: Want[]): Promise<Found>
}

/** What a group's writes are expected to read, fetched together. It only saves queries: a write that misses asks for itself. */
export class ReadAhead {
  /** The issues that the group's writes have loaded or added, as they are now. What was fetched of them is stale. */
  touched = new Map<string, Readonly<IssueRow>>()
  readonly #wanted = new Map<Lookup<unknown, unknown>, unknown[]>()
  readonly #found = new Map<Lookup<unknown, unknown>, unknown>()
  #isTouchedReliable = true

  constructor(readonly recent: RecentIssues) {}

  /** The touched issues, unless a statement may have changed them behind the cache's back. */
  get reliableRows(): Iterable<IssueRow> {
    return this.#isTouchedReliable ? this.touched.values() : []
  }

  want<Want>(lookup: Lookup<Want, unknown>, want: Want): void {
    const wants = this.#wanted.get(lookup)
    if (wants) wants.push(want)
    else this.#wanted.set(lookup, [want])
  }

  /** All at once, which on PostgreSQL is one round trip. */
  async load(reader: Reader): Promise<void> {
    const load = async ([lookup, wants]: [Lookup<unknown, unknown>, unknown[]]): Promise<void> => {
      this.#found.set(lookup, await lookup.load(reader, wants))
    }
    await Promise.all([...this.#wanted].map(load))
  }

  found<Found>(lookup: Lookup<never, Found>): Found | undefined {
    return this.#found.get(lookup as Lookup<unknown, Found>) as Found | undefined
  }

  touch(row: IssueRow): void {
    this.recent.take(row.id)
    this.touched.set(row.id, row)
  }

  /** A statement cannot change a table that it does not name. */
  forgetTablesIn(sql: string): void {
    if (sql.includes('issues')) this.#forgetIssues()
    for (const lookup of this.#found.keys())
      if (lookup.tables.some((table) => sql.includes(table))) this.#found.delete(lookup)
  }

  forget(): void {
    this.#found.clear()
    this.touched = new Map()
    this.#forgetIssues()
  }

  #forgetIssues(): void {
    this.recent.clear()
    this.#isTouchedReliable = false
  }
}
