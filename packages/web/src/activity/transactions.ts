import { type ChangeEntry, type Client, type EventRecord, type Issue, isProblem } from '@strand/client'

/** How many transactions, and how many audit events, the timeline keeps. */
export const TIMELINE_LENGTH = 300

export interface Step {
  readonly verb: string
  readonly id: string
  readonly detail?: string
}

export interface Transaction {
  readonly key: string
  readonly at: number
  readonly actor?: string
  readonly steps: readonly Step[]
  /** For a write that touched no issue. */
  readonly command?: string
}

/** The latest commits, in words. */
export class TransactionLog {
  /** Oldest first. */
  readonly recent: Transaction[] = []
  /** Each issue before the next record, to tell what that record changed. */
  readonly #issues: Map<string, Issue>
  #firstSeq?: number

  constructor(issues: ReadonlyMap<string, Issue>) {
    this.#issues = new Map(issues)
  }

  add({ records = [], operation, transaction_id, committed_at }: ChangeEntry): void {
    const { actor, command } = operation
    // Heartbeats would drown the rest, and audit events come by their own stream.
    if (records.length === 0 && (operation.leases || command.startsWith('audit.'))) return
    this.#firstSeq ??= records[0]?.seq
    const steps = stepsOf(records, this.#issues)
    this.recent.push({ key: transaction_id, at: Date.parse(committed_at), actor, steps, command })
    if (this.recent.length > TIMELINE_LENGTH) this.recent.shift()
  }

  /** What came before this page was opened. The feed reads only forwards, so this comes from the journal. */
  async earlier(client: Client): Promise<Transaction[]> {
    const records = (await journalTail(client)).filter(({ seq }) => seq < (this.#firstSeq ?? Infinity))
    // The journal does not name transactions, but the records of one share its time and actor.
    const groups: EventRecord[][] = []
    for (const record of records) {
      const group = groups.at(-1)
      const together = group?.[0]?.ts === record.ts && (!record.actor || record.actor === group[0].actor)
      if (together) group.push(record)
      else groups.push([record])
    }
    const issues = new Map<string, Issue>()
    return groups.map((group) => {
      const { seq, ts, actor } = group[0] as EventRecord
      return { key: String(seq), at: Date.parse(ts), actor, steps: stepsOf(group, issues) }
    })
  }
}

async function journalTail(client: Client): Promise<EventRecord[]> {
  const { head } = await client.listEvents({ since: Number.MAX_SAFE_INTEGER, limit: 1 })
  const from = async (since: number): Promise<EventRecord[]> =>
    (await client.listEvents({ since, limit: TIMELINE_LENGTH })).records
  return from(Math.max(0, head - TIMELINE_LENGTH)).catch((error) => {
    if (isProblem(error, 'events_journal_truncated')) return from(error.problem.floor - 1)
    throw error
  })
}

function stepsOf(records: readonly EventRecord[], issues: Map<string, Issue>): Step[] {
  const steps = records.map((record) => {
    const step = stepOf(record, issues.get(record.issue_id))
    if (record.issue) issues.set(record.issue_id, record.issue)
    else issues.delete(record.issue_id)
    return { step, derived: !record.actor }
  })
  // What the actor did comes before what followed from it.
  return steps.sort((a, b) => Number(a.derived) - Number(b.derived)).map(({ step }) => step)
}

function stepOf({ op, issue_id: id, issue, dep, comment, actor }: EventRecord, before?: Issue): Step {
  if (op === 'create') return { verb: 'created', id }
  if (op === 'close') return { verb: 'closed', id, detail: issue?.close_reason }
  if (op === 'comment') return { verb: 'commented', id, detail: comment?.text }
  if (dep) return { verb: op === 'dep_add' ? 'linked' : 'unlinked', id, detail: `${dep.kind}: ${dep.target}` }
  if (!issue) return { verb: 'deleted', id }
  if (!actor) return { verb: issue.is_blocked ? 'blocked' : 'unblocked', id }
  return { verb: verbForUpdate(issue, before), id }
}

function verbForUpdate(issue: Issue, before?: Issue): string {
  const justStarted = before ? before.status !== 'in_progress' : issue.started_at === issue.updated_at
  if (issue.status === 'in_progress' && justStarted) return 'claimed'
  if (!before || before.status === issue.status) return 'updated'
  if (before.status === 'closed') return 'reopened'
  if (issue.status === 'closed' || issue.status === 'deferred') return issue.status
  return before.status === 'in_progress' && !issue.assignee ? 'released' : 'updated'
}
