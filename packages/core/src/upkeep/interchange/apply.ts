import { db } from '../../db/query.ts'
import { parseTypes, typesText } from '../../model/settings/vocabulary.ts'
import { sortedSet } from '../../model/text.ts'
import { settleAllBlocking } from '../../subjects/dependencies/blocking.ts'
import { settleAllHolds } from '../../subjects/dependencies/deferral.ts'
import { markInertEdges } from '../../subjects/dependencies/reachability.ts'
import { storeSetting } from '../../subjects/settings/stored.ts'
import type { EntryBatch } from './entry.ts'
import { mintIds, reserveNumbers } from './ids.ts'
import { type ImportContext, IssueBatch } from './issue-batch.ts'
import { storeMemories } from './memories.ts'
import { describeOddEdges } from './odd-edges.ts'
import { Placement } from './placement.ts'
import type { ImportOptions } from './prepare.ts'
import type { Spool } from './spool.ts'
import type { Survey } from './survey.ts'

/** The second pass. Each batch costs a fixed number of statements. */
export async function applyImport(
  context: ImportContext,
  spool: Spool<EntryBatch>,
  survey: Survey,
  onProgress: ImportOptions['onProgress'],
): Promise<void> {
  const { write, report } = context
  write.longTexts.packsRecords = true
  await extendVocabulary(context, survey)
  const placement = await Placement.settle(context, survey.sightings)

  let done = 0
  const writeIssues = async (issues: EntryBatch['issues']): Promise<void> => {
    if (issues.length === 0) return
    await IssueBatch.write(context, issues)
    // Naming each issue would be work for nothing.
    if (write.hasChanged) write.tag('*')
    done += issues.length
    onProgress?.({ phase: 'writing', issues: done, total: survey.issues })
  }
  for await (const { issues, memories, tombstones } of spool.batches()) {
    await writeIssues(placement.apply(issues))
    await storeMemories(context, memories)
    await reserveNumbers(write, tombstones)
    report.tombstone_ids.push(...tombstones)
  }
  if (survey.unnamed > 0) {
    for await (const { unnamed } of spool.batches()) await writeIssues(await mintIds(write, unnamed))
  }
  const { tombstone_ids, deleted_skipped_ids, stale_memory_keys, empty_memory_lines } = report
  report.skipped += [tombstone_ids, deleted_skipped_ids, stale_memory_keys, empty_memory_lines].flat().length

  if (report.created + report.updated > 0) {
    markInertEdges(write)
    await settleAllBlocking(write)
    await settleAllHolds(write)
  }
  if (report.dependencies > 0) report.warnings.push(...(await describeOddEdges(write)))
  if (write.hasChanged) write.tag('*')
}

async function extendVocabulary(
  { write, report }: ImportContext,
  { statuses, types }: Survey,
): Promise<void> {
  const stored = async (key: string): Promise<string> =>
    (await write.first(db.selectFrom('settings').select('value').where('key', '=', key)))?.value ?? ''
  report.added_statuses = sortedSet(statuses).filter((status) => !write.settings.statuses.has(status))
  report.added_types = sortedSet(types).filter((type) => !write.settings.types.has(type))

  if (report.added_statuses.length > 0) {
    const all = [await stored('status.custom'), ...report.added_statuses]
    await storeSetting(write, 'status.custom', all.filter(Boolean).join(','))
  }
  if (report.added_types.length > 0) {
    const all = [...parseTypes(await stored('types.custom')), ...report.added_types]
    await storeSetting(write, 'types.custom', typesText(all))
  }
}
