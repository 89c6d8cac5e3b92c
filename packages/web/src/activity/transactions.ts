import { type ChangeEntry, type Client, type EventRecord, type Issue, isProblem } from '@strand/client'
import { type Step, stepsOf } from './steps.ts'

/** How many transactions, and how many audit events, the timeline keeps. */
export const TIMELINE_LENGTH = 300

export interface Transaction {
  readonly key: string
  readonly at: number
  readonly actor?: string
  readonly steps: readonly Step[]
  /** For a write that touched no issue. */
  readonly command?: string
  /** Its first steps lie before the part of the journal that was read. */
  readonly partial?: boolean
}

/** The latest commits, in words. */
export class TransactionLog {
  /** Oldest first. */
  #transactions: Transaction[] = []
  /** Each issue before the next record, to tell what that record changed. */
  readonly #issues: Map<string, Issue>
  /** The span of journal records that has been taken in. */
  #first = Infinity
  #last = 0
  #hasEarlier = false

  constructor(issues: ReadonlyMap<string, Issue>) {
    this.#issues = new Map(issues)
  }

  get transactions(): readonly Transaction[] {
    return this.#transactions
  }

  add({ records = [], operation, transaction_id, committed_at }: ChangeEntry): void {
    const { actor, command } = operation
    // Heartbeats would drown the rest, and audit events come by their own stream.
    if (records.length === 0 && (operation.leases || command.startsWith('audit.'))) return
    const steps = stepsOf(records, this.#issues)
    const seq = records[0]?.seq ?? Infinity
    if (seq <= this.#last) return
    this.#first = Math.min(this.#first, seq)
    this.#transactions.push({ key: transaction_id, at: Date.parse(committed_at), actor, steps, command })
    if (this.#transactions.length > TIMELINE_LENGTH) this.#transactions.shift()
  }

  /** Adds what came before the page was opened. The feed reads only forwards, so this comes from the journal. */
  async readEarlier(client: Client): Promise<void> {
    if (this.#hasEarlier) return
    const tail = await journalBefore(this.#first, client)
    // Commits may have landed meanwhile, and the journal may be ahead of the feed.
    const records = tail.filter(({ seq }) => seq < this.#first)
    this.#first = records[0]?.seq ?? this.#first
    this.#last = records.at(-1)?.seq ?? this.#last
    this.#hasEarlier = true
    this.#transactions = [...transactionsIn(records), ...this.#transactions].slice(-TIMELINE_LENGTH)
  }
}

async function journalBefore(seq: number, client: Client): Promise<EventRecord[]> {
  const { head } = await client.listEvents({ since: Number.MAX_SAFE_INTEGER, limit: 1 })
  const from = async (since: number): Promise<EventRecord[]> =>
    (await client.listEvents({ since, limit: TIMELINE_LENGTH })).records
  return from(Math.max(0, Math.min(head, seq - 1) - TIMELINE_LENGTH)).catch((error) => {
    if (isProblem(error, 'events_journal_truncated')) return from(error.problem.floor - 1)
    throw error
  })
}

/** The journal does not name transactions, but the records of one share its time and actor. */
function transactionsIn(records: readonly EventRecord[]): Transaction[] {
  const groups: EventRecord[][] = []
  for (const record of records) {
    const group = groups.at(-1)
    const together = group?.[0]?.ts === record.ts && (!record.actor || record.actor === group[0].actor)
    if (together) group.push(record)
    else groups.push([record])
  }
  const issues = new Map<string, Issue>()
  return groups.map((group, index) => {
    const { seq, ts, actor } = group[0] as EventRecord
    const partial = index === 0 && seq > 1
    return { key: String(seq), at: Date.parse(ts), actor, steps: stepsOf(group, issues), partial }
  })
}
