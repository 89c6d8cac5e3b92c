import type { AuditEvent } from '@strand/client'
import { useEffect, useState } from 'preact/hooks'
import { api, connection } from '../live/connection.ts'
import { paced } from '../live/paced.ts'
import { TIMELINE_LENGTH } from './transactions.ts'

const RECONNECT_MS = 3000

export const auditKey = ({ stream, id }: AuditEvent): string => `${stream} ${id}`

/** The latest audit events. The stream costs a connection, so it is open only while they are on screen. */
export function useAuditEvents(): readonly AuditEvent[] {
  const [events, setEvents] = useState<readonly AuditEvent[]>([])
  const [attempt, setAttempt] = useState(0)
  const online = connection.value.status === 'live'

  useEffect(() => {
    if (!online) return
    const stop = new AbortController()
    let timer: ReturnType<typeof setTimeout> | undefined
    const reconnect = (): void => {
      if (!stop.signal.aborted) timer = setTimeout(() => setAttempt(attempt + 1), RECONNECT_MS)
    }
    follow(stop.signal, setEvents).then(reconnect, reconnect)
    return () => {
      stop.abort()
      clearTimeout(timer)
    }
  }, [online, attempt])
  return events
}

async function follow(signal: AbortSignal, publish: (events: AuditEvent[]) => void): Promise<void> {
  const events = new Map<string, AuditEvent>()
  const schedule = paced(() => publish(latest()))
  const latest = (): AuditEvent[] => {
    const inOrder = [...events.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    for (const old of inOrder.splice(0, inOrder.length - TIMELINE_LENGTH)) events.delete(auditKey(old))
    return inOrder
  }
  const add = (arrivals: AuditEvent[]): void => {
    for (const event of arrivals) events.set(auditKey(event), event)
    schedule()
  }
  // The past is read once the stream is open, so that no event falls between the two.
  const onOpen = (): void => {
    const past = api().listAuditEvents({ newest: true, limit: TIMELINE_LENGTH }, { signal })
    past.then(
      ({ items }) => add(items.reverse()),
      () => {},
    )
  }
  for await (const event of api().watchAuditEvents({}, { signal, onOpen })) add([event])
}
