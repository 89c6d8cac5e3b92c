import { invalid } from '../errors.ts'
import { recordEvent } from '../journal/record.ts'
import { MAX_JSON_DEPTH, nestsDeeperThan } from '../json/parse.ts'
import { toJson } from '../json/rendered.ts'
import { canonicalJson } from '../json/stringify.ts'
import { defineWrite } from '../store/operation.ts'
import { requireActor } from './actors.ts'
import { editFields } from './edit.ts'
import { metadataOf, metadataText, requireMetadataKey } from './metadata.ts'

export interface CompareAndSetMetadataRequest {
  id: string
  actor: string
  key: string
  /** Undefined means that the key is absent; null is a value like any other. */
  expected?: unknown
  value?: unknown
}

/** In an export the value lies inside the issue and its metadata, and must still be read back. */
const MAX_VALUE_DEPTH = MAX_JSON_DEPTH - 2

export const compareAndSetMetadata = defineWrite(
  'issue.casMetadata',
  async (write, { id, key, expected, value, ...request }: CompareAndSetMetadataRequest) => {
    const actor = requireActor(request.actor)
    requireMetadataKey('key', key)
    if (nestsDeeperThan(MAX_VALUE_DEPTH, value))
      throw invalid('value', `may nest at most ${MAX_VALUE_DEPTH} levels deep`)
    const row = await write.issues.get(id)
    const metadata = metadataOf(row)

    const swapped = spelling(metadata.get(key)) === spelling(expected)
    if (swapped) {
      metadata.set(key, value)
      const changed = await editFields(
        write,
        row,
        { metadata: metadataText(metadata) },
        { actor, event: 'updated' },
      )
      if (changed) recordEvent(write, 'update', row, { actor })
    }
    return toJson<{ swapped: boolean; current?: unknown }>({ swapped, current: metadata.get(key) })
  },
)

function spelling(value: unknown): string | undefined {
  return value === undefined ? undefined : canonicalJson(value)
}
