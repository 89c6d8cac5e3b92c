import { invalid } from '@strand/common'
import { sql } from 'kysely'
import { finds } from '../../../db/query.ts'
import { requireMetadataKey } from '../../../model/issue/metadata.ts'
import { type Clause, clause, wideInteger } from './clause.ts'
import { amongValues } from './labels.ts'

export interface MetadataFilter {
  /** Each is `key=value`. Of two with one key, the last counts. */
  metadata_field?: readonly string[]
  has_metadata_key?: string
}

const hasKey = clause(
  (key: string) =>
    finds(sql`select 1 from metadata_values entry where entry.issue_id = issues.id and entry.key = ${key}`),
  { isEarly: true },
)

// A key holds no `=`, so the joined text names one pair.
const hasEveryField = clause(
  (fields: readonly string[], count: number) => sql`(
    select count(*) from metadata_values entry
    where entry.issue_id = issues.id and ${amongValues(sql`entry.key || '=' || entry.value`, fields)}
  ) = ${wideInteger(count)}`,
  { isEarly: true },
)

export function metadataFilters({ metadata_field = [], has_metadata_key }: MetadataFilter): Clause[] {
  const filters: Clause[] = []
  const fields = new Map(metadata_field.map((field) => [keyOf(field), field]))
  if (fields.size > 0) filters.push(hasEveryField([...fields.values()], fields.size))
  if (has_metadata_key) filters.push(hasKey(requireMetadataKey('has_metadata_key', has_metadata_key)))
  return filters
}

function keyOf(field: string): string {
  const end = field.indexOf('=')
  if (end < 0) throw invalid('metadata_field', 'must have the form key=value')
  return requireMetadataKey('metadata_field', field.slice(0, end))
}
