import { isTransient, reconnectDelayMs } from '../http/retry.ts'
import type { Operations } from '../operations.ts'
import { pause } from '../timing.ts'
import type { AuditEvent, Input, ReadOptions } from '../types.ts'

export async function* tailAuditEvents(
  api: Operations,
  { cursor, ...filter }: Input<'watchAuditEvents'> = {},
  { signal }: ReadOptions = {},
): AsyncGenerator<AuditEvent, void> {
  let failures = 0
  const advance = (to: string): void => {
    cursor = to
    failures = 0
  }
  while (!signal?.aborted) {
    let fault: unknown
    try {
      // A stream that drops before its first event would otherwise start again at a later present.
      cursor ||= (await api.listAuditEvents({ newest: true, limit: 1 }, { signal })).latest_cursor
      for await (const event of api.watchAuditEvents(
        { ...filter, cursor },
        { signal, onProgress: advance },
      )) {
        advance(event.cursor)
        yield event
      }
    } catch (error) {
      if (signal?.aborted) return
      if (!isTransient(error)) throw error
      fault = error
    }
    await pause(reconnectDelayMs(fault, ++failures), signal)
  }
}
