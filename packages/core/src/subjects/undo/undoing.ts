import { db } from '../../db/query.ts'
import type { HistoryRow } from '../../db/schema.ts'
import { EXISTS } from '../../logs/history/cells.ts'
import { oldestKept } from '../../logs/history/contents.ts'
import { eventsBefore } from '../../logs/history/events.ts'
import { idIn, isDeletedKey, WORKSPACE_KEY } from '../../logs/history/keys.ts'
import { UNDONE } from '../../logs/history/record.ts'
import { refusalOf } from '../../model/errors.ts'
import { groupRows } from '../../model/group-rows.ts'
import type { Write } from '../../transactions/write.ts'
import type { Author } from '../issues/edit.ts'
import { relink } from '../issues/removal/relink.ts'
import { removeIssues } from '../issues/removal/remove.ts'
import { type Restored, restoreIssue } from '../issues/removal/undelete.ts'
import { changeId, requireFreeId } from '../issues/rename.ts'
import { dropMemory, readMemories, storeMemory } from '../settings/memories.ts'
import { isDoomed, type Plan, planIssue, settleRemovals } from './plan.ts'
import { Reckoning, type Standing } from './reckoning.ts'
import { Report } from './report.ts'
import type { Chosen } from './selection.ts'
import { restoreEdges, setBack } from './set-back.ts'

/**
 * Takes events back in stages, newest first. A deletion or a rename changes which issue an id means, so it is
 * a stage of its own. All that lies between two of those is set back at once, with one edit an issue.
 */
export class Undoing {
  readonly report = new Report()
  readonly #author: Author
  readonly #chosen: ReadonlySet<number>
  /** By the key that an issue's history had at the start, the one that it has now. */
  readonly #keys = new Map<string, string>()

  constructor(
    private readonly write: Write,
    private readonly events: readonly Chosen[],
    actor: string,
  ) {
    this.#author = { actor, reason: UNDONE }
    this.#chosen = new Set(events.map(({ seq }) => seq))
  }

  async run(): Promise<void> {
    for (const stage of stagesOf(this.events.filter(({ issue_id }) => issue_id !== WORKSPACE_KEY))) {
      const [{ event_type }] = stage
      if (event_type === 'deleted') await this.#undelete(stage)
      else if (event_type === 'renamed') await this.#renameBack(stage[0])
      else await this.#setBack(stage)
      await this.#rest()
    }
    await this.#setBackMemories(this.events.filter(({ issue_id }) => issue_id === WORKSPACE_KEY))
  }

  #keyOf(first: string): string {
    return this.#keys.get(first) ?? first
  }

  #isOurs({ seq, transaction_id }: HistoryRow): boolean {
    return this.#chosen.has(seq) || transaction_id === this.write.id
  }

  #standingIn(stage: readonly Chosen[]): (event: HistoryRow) => Standing {
    const seqs = new Set(stage.map(({ seq }) => seq))
    return (event) => (seqs.has(event.seq) ? 'chosen' : this.#isOurs(event) ? 'ours' : 'other')
  }

  /** Makes the history so far readable, and keeps memory bounded. */
  async #rest(): Promise<void> {
    this.write.issues.release()
    await this.write.flush()
  }

  async #setBack(stage: readonly Chosen[]): Promise<void> {
    const { write, report } = this
    const plans = new Map<string, Plan>()
    const firstKeys = new Map<string, string>()
    for (const [first, events] of groupRows(stage, 'issue_id')) {
      const key = this.#keyOf(first)
      if (!isDeletedKey(key)) {
        plans.set(key, await planIssue(write, key, (events.at(-1) as Chosen).seq, this.#standingIn(events)))
        firstKeys.set(key, first)
      } else if (!events.some(({ event_type }) => event_type === 'created' || event_type === 'undeleted'))
        report.leave({ issue_id: idIn(key) }, undefined, 'it has been deleted since')
    }
    await settleRemovals(write, plans)

    const changed = [...plans.values()].filter((plan) => plan.wanted.size > (isDoomed(plan) ? 1 : 0))
    for (const apply of [setBack, restoreEdges]) {
      for (const plan of changed) {
        await apply(write, plan, this.#author)
        await this.#rest()
      }
    }
    const doomed = new Set([...plans.values()].filter(isDoomed).map(({ id }) => id))
    const prefix = await removeIssues(write, doomed, this.#author.actor, { reason: UNDONE, keepsWisps: true })
    for (const id of doomed) this.#keys.set(firstKeys.get(id) as string, prefix + id)
    for (const plan of plans.values()) report.notePlan(plan)
  }

  async #undelete(stage: readonly Chosen[]): Promise<void> {
    const { write, report } = this
    const restored: Restored[] = []
    for (const { issue_id: first } of stage) {
      const key = this.#keyOf(first)
      if (!isDeletedKey(key)) continue
      const issue_id = idIn(key)
      const refusal =
        (await this.#objectionToReturn(key)) ??
        (await refusalOf(async () => restored.push(await restoreIssue(write, key, this.#author))))
      if (refusal) report.leave({ issue_id }, EXISTS, refusal)
      else {
        report.revert({ issue_id }, EXISTS, undefined, true)
        this.#keys.set(first, issue_id)
      }
    }
    const { skipped_dependencies } = await relink(write, restored, this.#author)
    for (const { issue_id, depends_on_id, reason, waits } of skipped_dependencies)
      if (!waits) report.leave({ issue_id }, `edge:${depends_on_id}`, reason)
  }

  async #objectionToReturn(key: string): Promise<string | undefined> {
    const { write } = this
    const kept = await write.first(
      db.selectFrom('deleted_issues').select('deleted_at').where('key', '=', key),
    )
    if (!kept || kept.deleted_at <= oldestKept(write)) return 'it is no longer kept'
    const last = await this.#lastEvent(key, 'deleted')
    return this.#isOurs(last) || last.comment === UNDONE
      ? undefined
      : `${last.actor || 'someone'} has deleted it again`
  }

  async #lastEvent(key: string, type: string, through = Number.MAX_SAFE_INTEGER): Promise<HistoryRow> {
    const events = db
      .selectFrom('history')
      .selectAll()
      .where('issue_id', '=', key)
      .where('seq', '<=', through)
    return (await this.write.first(
      events.where('event_type', '=', type).orderBy('seq', 'desc').limit(1),
    )) as HistoryRow
  }

  async #renameBack({ issue_id: first, seq }: Chosen): Promise<void> {
    const { write, report } = this
    const key = this.#keyOf(first)
    const { old_value, new_value } = await this.#lastEvent(key, 'renamed', seq)
    const [id, earlier] = [idIn(key), old_value as string]
    if (id === earlier) return
    const objection =
      key === new_value
        ? await refusalOf(() => requireFreeId(write, earlier))
        : `it has been ${isDeletedKey(key) ? 'deleted' : 'renamed'} since`
    if (objection) return report.leave({ issue_id: id }, 'id', objection)
    await changeId(write, await write.issues.get(id), earlier, this.#author)
    this.#keys.set(first, earlier)
    report.revert({ issue_id: id }, 'id', id, earlier)
  }

  async #setBackMemories(chosen: readonly Chosen[]): Promise<void> {
    const { write, report } = this
    const oldest = chosen.at(-1)
    if (!oldest) return
    const memories = await readMemories(write)
    const reckoning = new Reckoning(new Map(memories.map(({ key, value }) => [`memory:${key}`, value])))
    const standingOf = this.#standingIn(chosen)
    for await (const event of eventsBefore(write, WORKSPACE_KEY)) {
      const { details, old_value, new_value } = event
      const step = {
        cell: `memory:${details}`,
        before: old_value ?? undefined,
        after: new_value ?? undefined,
      }
      if (details !== null) reckoning.note(event, [step], standingOf(event))
      else if (this.#isOurs(event)) report.leave({}, undefined, 'A redaction cannot be undone')
      if (event.seq <= oldest.seq) break
    }
    const keyIn = (cell: string): string => cell.slice('memory:'.length)
    for (const [cell, value] of reckoning.wanted) {
      const key = keyIn(cell)
      if (value === undefined) await dropMemory(write, key, this.#author)
      else await storeMemory(write, { key, value: value as string }, this.#author)
      report.revert({ memory_key: key }, cell, reckoning.now.get(cell), value)
    }
    for (const [cell, reason] of reckoning.left) report.leave({ memory_key: keyIn(cell) }, cell, reason)
  }
}

function stagesOf(events: readonly Chosen[]): [Chosen, ...Chosen[]][] {
  const kindOf = ({ event_type, seq }: Chosen): unknown =>
    event_type === 'renamed' ? seq : event_type === 'deleted'
  const stages: [Chosen, ...Chosen[]][] = []
  for (const event of events) {
    const stage = stages.at(-1)
    if (stage && kindOf(stage[0]) === kindOf(event)) stage.push(event)
    // It follows from a rename, and so does its reversal.
    else if (event.event_type !== 'dependency_renamed') stages.push([event])
  }
  return stages
}
