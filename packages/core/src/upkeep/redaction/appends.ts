import { stringifyJson } from '@strand/common'
import { db } from '../../db/query.ts'
import { readContents } from '../../logs/history/contents.ts'
import { editedFields, TEXT_FIELDS } from '../../logs/history/edits.ts'
import { eventsBefore } from '../../logs/history/events.ts'
import { APPEND_PREFIX } from '../../logs/history/record.ts'
import type { Write } from '../../transactions/write.ts'
import type { Secret } from './secret.ts'
import type { SeriesHits } from './series.ts'

/**
 * History keeps an append as its suffix. Where a secret began before one and ended in it, no row holds all of
 * the secret, and the suffix would not fit the redacted text. Such an append becomes a replacement.
 */
export async function joinSplitSecrets(
  write: Write,
  key: string,
  secret: Secret,
  series: SeriesHits,
): Promise<void> {
  const texts = { ...(await readContents(write, key))?.fields }
  const reach = secret.forms[0]?.length ?? 0
  for await (const event of eventsBefore(write, key)) {
    if (!event.changes_text) continue
    const { before, after } = editedFields(event)
    let isSplit = false
    for (const field of TEXT_FIELDS) {
      const [text = '', suffix] = [texts[field], after[APPEND_PREFIX + field]]
      if (field in before) texts[field] = before[field] as string
      if (typeof suffix !== 'string' || !text.endsWith(suffix)) continue
      const earlier = text.slice(0, text.length - suffix.length)
      texts[field] = earlier
      const [left, right] = [earlier.slice(-reach), suffix.slice(0, reach)]
      if (secret.outOf(left + right) === secret.outOf(left) + secret.outOf(right)) continue
      isSplit = true
      before[field] = earlier
      after[APPEND_PREFIX + field] = undefined
    }
    if (!isSplit) continue
    const stored = await write.first(
      db.selectFrom('history').select('new_value').where('seq', '=', event.seq),
    )
    series.discard(stored?.new_value)
    const values = { old_value: stringifyJson(before), new_value: stringifyJson(after) }
    write.change(
      db.updateTable('history').set(values).where('issue_id', '=', key).where('seq', '=', event.seq),
    )
  }
}
