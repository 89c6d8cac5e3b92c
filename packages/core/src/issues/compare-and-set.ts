import { recordEvent } from '../journal/record.ts'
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

export const compareAndSetMetadata = defineWrite(
  'issue.casMetadata',
  async (write, { id, key, expected, value, ...request }: CompareAndSetMetadataRequest) => {
    const actor = requireActor(request.actor)
    requireMetadataKey('key', key)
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
