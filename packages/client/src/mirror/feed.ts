import type { Client } from '../client.ts'
import { isProblem, StrandError } from '../errors.ts'
import type { ChangeEntry } from '../types.ts'
import { Replica } from './replica.ts'

/** A replica, and where it stands in the change feed and in the journal. */
export interface Copy {
  readonly replica: Replica
  position: { readonly cursor: string; readonly sequence: number }
  journalHead: number
}

export interface FeedReader {
  readonly signal: AbortSignal
  connected(how: 'live' | 'polling'): void
  applied(entry: ChangeEntry, ids: Set<string>): void
}

/** `ended`: the stream closed. `polled`: there was none to be had. `stale`: only a new copy can go on. */
export type FeedOutcome = 'ended' | 'polled' | 'stale'

export async function readSnapshot(client: Client, signal: AbortSignal): Promise<Copy> {
  const replica = new Replica()
  let copy: Copy | undefined
  for await (const line of client.getSnapshot({}, { signal })) {
    if (line.type === 'issue') replica.load(line)
    if (line.type === 'begin') {
      copy = {
        replica,
        position: { cursor: line.cursor, sequence: line.sequence },
        journalHead: line.journal_head,
      }
    }
  }
  if (!copy) throw new Error('The snapshot does not say at which position it was taken.')
  return copy
}

/** Applies the feed to the copy for as long as one stream lasts or, failing a stream, up to the present. */
export async function readFeed(client: Client, copy: Copy, reader: FeedReader): Promise<FeedOutcome> {
  try {
    return await stream(client, copy, reader).catch((error) => {
      if (isProblem(error, 'events_watch_saturated')) return poll(client, copy, reader)
      throw error
    })
  } catch (error) {
    if (isProblem(error, 'cursor_foreign', 'cursor_diverged', 'cursor_journal_gap', 'cursor_expired'))
      return 'stale'
    throw error
  }
}

async function stream(client: Client, copy: Copy, reader: FeedReader): Promise<FeedOutcome> {
  let open = false
  const onOpen = (): void => {
    open = true
    reader.connected('live')
  }
  const query = { cursor: copy.position.cursor, records: true }
  try {
    for await (const entry of client.watchChanges(query, { signal: reader.signal, onOpen })) {
      if (!apply(copy, entry, reader)) return 'stale'
    }
    return 'ended'
  } catch (error) {
    // On an open stream a problem is a `refresh` event, which asks for a reload whatever its code.
    if (open && error instanceof StrandError) return 'stale'
    throw error
  }
}

async function poll(client: Client, copy: Copy, reader: FeedReader): Promise<FeedOutcome> {
  for (;;) {
    const page = await client.listChanges(
      { cursor: copy.position.cursor, records: true },
      { signal: reader.signal },
    )
    if (page.full_refresh_required || !page.entries.every((entry) => apply(copy, entry, reader)))
      return 'stale'
    reader.connected('polling')
    if (page.entries.length === 0 || page.next_sequence >= page.latest_sequence) return 'polled'
  }
}

/** Applies the whole entry, or none of it if its records do not tell the whole story. */
function apply(copy: Copy, entry: ChangeEntry, reader: FeedReader): boolean {
  reader.signal.throwIfAborted()
  const { records = [], cursor, sequence } = entry
  const gapless = records.every(({ seq }, index) => seq === copy.journalHead + 1 + index)
  if (!gapless || entry.resource_tags.includes('*')) return false
  const ids = copy.replica.apply(entry)
  copy.position = { cursor, sequence }
  copy.journalHead += records.length
  reader.applied(entry, ids)
  return true
}
