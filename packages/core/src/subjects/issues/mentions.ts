import type { IssueRow } from '../../db/schema.ts'
import { recordEvent } from '../../logs/journal/record.ts'
import type { Write } from '../../transactions/write.ts'
import { editFields } from './edit.ts'

type TextField = 'title' | 'description' | 'design' | 'acceptance_criteria' | 'notes'

export const BODY_FIELDS: readonly TextField[] = ['description', 'design', 'acceptance_criteria', 'notes']

const WORD = '[\\w-]+(?:\\.[\\w-]+)*'

/**
 * Matches each whole word that could be an id, so that `x-1` is not found inside `x-1.2`. Looking words
 * up costs the same for any number of ids; only ids with other characters are spelled out.
 */
export function wordsLike(ids: Iterable<string>): RegExp {
  const isWord = new RegExp(`^${WORD}$`)
  const odd = [...ids].filter((id) => !isWord.test(id)).sort((a, b) => b.length - a.length)
  const spelled = odd.map((id) => `${id.replace(/[^\w\s-]/g, '\\$&')}(?!\\.?[\\w-])`)
  return new RegExp([...spelled, WORD].join('|'), 'g')
}

/** Rewrites the words that `replacementFor` knows, and says whether the issue changed. */
export async function rewriteMentions(
  write: Write,
  row: IssueRow,
  rewrite: { fields: readonly TextField[]; words: RegExp; replacementFor(word: string): string | undefined },
  actor: string,
  reason?: string,
): Promise<boolean> {
  const { fields, words, replacementFor } = rewrite
  await write.workload.pace()
  const texts = fields.map((field) => [
    field,
    row[field].replace(words, (word) => replacementFor(word) ?? word),
  ])
  const changed = await editFields(write, row, Object.fromEntries(texts), {
    actor,
    event: 'updated',
    comment: reason,
  })
  if (changed) recordEvent(write, 'update', row, { actor })
  return changed
}
