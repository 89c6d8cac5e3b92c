import { invalid } from '@strand/common'
import { sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import { oneOf, statement } from '../../../db/query.ts'
import { pacer } from '../../../model/pace.ts'
import { requireAtMostCharacters } from '../../../model/text.ts'
import { requireLongLane } from '../../../transactions/quick-reader.ts'
import type { Reader } from '../../../transactions/reader.ts'
import type { Clause } from './clause.ts'
import { withAnyLabel } from './labels.ts'

export interface LabelPatterns {
  label_pattern?: string
  label_regex?: string
}

type Matcher = (label: string) => boolean

const MAX_PATTERN_CHARACTERS = 1024
/** A match costs this times the label's length, and counts such as `{1000}` multiply it. */
const MAX_REGEX_INSTRUCTIONS = 4096

// One index seek for each distinct label, where `select distinct` would read every row.
const selectDistinctLabels = statement(
  () => sql<{ label: string }>`
    with recursive found(label) as (
      select min(label) from labels
      union all
      select (select min(labels.label) from labels where labels.label > found.label)
      from found where found.label is not null)
    select label from found where label is not null`,
)
const selectLabelsOf = statement(
  (args: { ids: readonly string[] }) =>
    sql<{
      label: string
    }>`select distinct label || '' as label from labels where ${oneOf('issue_id', args.ids)}`,
)

// A claim with a pattern tests a few labels at a time, and would spend most of its turn compiling.
const compiled = new LRUCache<string, Matcher>({ max: 100 })

/**
 * The engines' own patterns differ, and neither runs in linear time, so RE2 picks the labels.
 * With `among`, the conditions hold only for those issues.
 */
export async function labelPatternFilters(
  reader: Reader,
  { label_pattern, label_regex }: LabelPatterns,
  among?: readonly string[],
): Promise<Clause[]> {
  const matchers: Matcher[] = []
  if (label_pattern) matchers.push(await remembered(compileGlob, label_pattern))
  if (label_regex) matchers.push(await remembered(compileRegex, label_regex))
  if (matchers.length === 0) return []
  if (!among) requireLongLane(reader)
  const picks = matchers.map((matches) => ({ matches, labels: [] as string[] }))
  const pace = pacer()
  const batches = among
    ? [await reader.all(selectLabelsOf({ ids: among }))]
    : reader.stream(selectDistinctLabels({}))
  for await (const rows of batches) {
    for (const { label } of rows)
      for (const { matches, labels } of picks) if (matches(label)) labels.push(label)
    await pace()
  }
  return picks.flatMap(({ labels }) => withAnyLabel(labels))
}

async function remembered(compile: (source: string) => Promise<Matcher>, source: string): Promise<Matcher> {
  const key = `${compile === compileGlob} ${source}`
  const matcher = compiled.get(key) ?? (await compile(source))
  compiled.set(key, matcher)
  return matcher
}

async function compileGlob(glob: string): Promise<Matcher> {
  requireAtMostCharacters('label_pattern', glob, MAX_PATTERN_CHARACTERS)
  const { RE2JS } = await import('re2js')
  const source = glob.replace(/\*+|\?|[^*?]+/g, (part) => {
    if (part === '?') return '.'
    return part.startsWith('*') ? '.*' : RE2JS.quote(part)
  })
  const pattern = RE2JS.compile(source, RE2JS.DOTALL)
  return (label) => pattern.matches(label)
}

async function compileRegex(source: string): Promise<Matcher> {
  requireAtMostCharacters('label_regex', source, MAX_PATTERN_CHARACTERS)
  const { RE2JS } = await import('re2js')
  let pattern: ReturnType<typeof RE2JS.compile>
  try {
    pattern = RE2JS.compile(source)
  } catch (error) {
    throw invalid('label_regex', `is not an RE2 regular expression: ${(error as Error).message}`)
  }
  if (pattern.programSize() > MAX_REGEX_INSTRUCTIONS) {
    throw invalid(
      'label_regex',
      `compiles to more than ${MAX_REGEX_INSTRUCTIONS} instructions; use smaller counts`,
    )
  }
  return (label) => pattern.test(label)
}
