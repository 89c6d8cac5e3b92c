import { StrandError } from '@strand/common'
import { db, oneOf, statement } from '../db/query.ts'
import { instantAt, millisecondsOf } from '../model/time.ts'
import type { Lookup, ReadAhead } from './read-ahead.ts'
import { inFull } from './series/read.ts'
import { isLong } from './series/reference.ts'
import type { Write } from './write.ts'

export interface Idempotency {
  key: string
  /** Equal for two requests exactly when they ask the same thing. */
  fingerprint: string
}

export const IDEMPOTENCY_WINDOW_MS = 24 * 3_600_000

/** The issue or memory that an answer is about. */
const FIRST_SUBJECT = /"(?:id|key)":"[^"]*/

const findResult = statement((args: { key: string }) =>
  db.selectFrom('idempotency').select(['fingerprint', 'result', 'created_at']).where('key', '=', args.key),
)
const forgetResult = statement((args: { key: string }) =>
  db.deleteFrom('idempotency').where('key', '=', args.key),
)

const selectUsed = statement((args: { keys: string[] }) =>
  db.selectFrom('idempotency').select('key').where(oneOf('key', args.keys)),
)

// Only a write with the same key could use one, and that takes it off the list.
const unusedKeys: Lookup<string, Set<string>> = {
  tables: [],
  async load(reader, keys) {
    const unused = new Set(keys)
    for (const { key } of await reader.all(selectUsed({ keys }))) unused.delete(key)
    return unused
  },
}

export function foreseeKey(ahead: ReadAhead, { key }: Idempotency): void {
  ahead.want(unusedKeys, key)
}

/** Answers a repeated write with its first result, which committed with the write itself. */
export async function applyOnce(
  write: Write,
  { key, fingerprint }: Idempotency,
  apply: () => Promise<string>,
): Promise<string> {
  const isUnused = write.ahead.found(unusedKeys)?.delete(key)
  const earlier = isUnused ? undefined : await write.first(findResult({ key }))
  if (earlier && earlier.created_at > instantAt(millisecondsOf(write.now) - IDEMPOTENCY_WINDOW_MS)) {
    if (earlier.fingerprint === fingerprint) {
      await inFull(write, [earlier], 'result')
      return earlier.result
    }
    throw new StrandError('idempotency_key_reused', 'This idempotency key was used for a different request')
  }

  const result = await apply()
  if (write.hasChanged) {
    if (earlier) write.change(forgetResult({ key }))
    const sequence = write.state.change_head + 1
    const row = { key, fingerprint, result, sequence, created_at: write.now }
    if (isLong(result)) {
      const about = `${write.operation.command} ${FIRST_SUBJECT.exec(result)}`
      write.longTexts.add(row, 'result', { log: 'idempotency', about, last_use: sequence })
    }
    write.insert('idempotency', [row])
  }
  return result
}
