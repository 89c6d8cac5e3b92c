import { appendAuditEvent, type NewAuditEvent } from '../audit/append.ts'
import type { AuditFilter as StoredFilter } from '../audit/filter.ts'
import { listAuditEvents } from '../audit/list.ts'
import { keepOf, requireKeep, requireName, setAuditKeep } from '../audit/streams.ts'
import { type AuditTailItem, watchAuditEvents } from '../audit/watch.ts'
import type { Tail } from '../changes/tailer.ts'
import { invalid } from '../errors.ts'
import { filterText } from '../issues/metadata.ts'
import { fromJson, type Json, toJson } from '../json/rendered.ts'
import type { JsonObject } from '../json/value.ts'
import { defineWrite } from '../store/operation.ts'
import { type Check, flag, integer, listOf, optional, record, text, time, wrongKind } from './check.ts'
import { jsonObject, withNativeNumbers } from './json.ts'
import { type Perform, requireFit } from './perform.ts'
import type { Session } from './session.ts'
import type { AuditEvent, AuditReader, AuditWriter } from './types/audit.ts'
import type { AuditStream } from './types/workspace.ts'

interface Target {
  stream: string
  keep?: string
}

const signal: Check<AbortSignal> = (value, param) => {
  if (value instanceof AbortSignal) return value
  throw wrongKind(param, 'an AbortSignal', value)
}

const filterMembers = { names: listOf(text), fields: jsonObject, search: text, cursor: text }
const checkQuery = record(
  {},
  { ...filterMembers, after: time, before: time, newest: flag, limit: integer(1, 1000) },
)
const checkTail = record({}, { ...filterMembers, signal })
const checkAppend = record({}, { id: text, at: time })
const checkStream = record({}, { keep: text })

const handles = new WeakMap<object, { database: string; target: Target }>()

/** The audit streams of one session. */
export class AuditStreams {
  /** Settles once every `keep` that was asked for has been stored. */
  #keepsStored: Promise<void> = Promise.resolve()

  constructor(private readonly session: Session) {}

  open(name: unknown, options: unknown): AuditStream {
    const target = requireFit({
      stream: requireName('stream', text(name, 'stream')),
      ...checkStream(options),
    })
    if (target.keep !== undefined) this.#storeKeep(target.stream, target.keep)
    const stream: AuditStream = {
      name: target.stream,
      ...this.reader(target.stream),
      ...writer(this.session.perform, target),
      appending:
        (...event) =>
        (tx) =>
          tx.with(stream).append(...event),
    }
    handles.set(stream, { database: this.session.database, target })
    return stream
  }

  /** Appends to a stream through a transaction. */
  writerIn(perform: Perform, stream: AuditStream): AuditWriter {
    const handle = handles.get(stream)
    if (!handle) throw wrongKind('stream', 'what workspace.events(name) returned', stream)
    if (handle.database !== this.session.database) {
      throw invalid('stream', 'belongs to another workspace, and cannot commit with this one')
    }
    return writer(perform, handle.target)
  }

  reader(stream?: string): AuditReader {
    const { session } = this
    return {
      list: (query) => this.read(() => session.run(listAuditEvents, input(stream, checkQuery(query)))),
      tail: (options) => {
        const opening = session.use(async () => {
          const { signal, ...filter } = checkTail(options)
          return { signal, tail: await watchAuditEvents(session.store, input(stream, filter)) }
        })
        // The present is the moment of this call, not of the first `next`.
        if (options?.cursor) opening.catch(() => {})
        else session.writeAfter(opening)
        return follow(opening, session.closed)
      },
    }
  }

  /** Runs a read that must see each `keep` given so far. */
  read<T>(task: () => Promise<T>): Promise<T> {
    const { session } = this
    // Inside a transaction, the write that stores one is still waiting for its turn.
    return session.use(() => (session.inTransaction ? task() : this.#keepsStored.then(task)))
  }

  /** At once, since the first append may come from a program that gives no `keep`. */
  #storeKeep(stream: string, keep: string): void {
    const wanted = requireKeep(keep)
    const { session } = this
    const { store } = session
    if (store.engine.readOnly || session.closed.aborted) return
    const earlier = this.#keepsStored
    this.#keepsStored = session
      .use(async () => {
        await earlier
        const stored = await store.read((reader) => keepOf(reader, stream), { asFound: true })
        if (stored !== wanted) await store.run(setAuditKeep, { stream, keep })
      })
      .catch(session.onError)
    session.writeAfter(this.#keepsStored)
  }
}

function writer(perform: Perform, target: Target): AuditWriter {
  return {
    append: (name, fields, options) =>
      perform(appendSayingWhether, () => ({
        ...target,
        name: text(name, 'name'),
        fields: optional(jsonObject)(fields, 'fields'),
        ...checkAppend(options),
      })),
  }
}

/** The answer is made here and not by a `then`, which a transaction would take for the caller's interest. */
const appendSayingWhether = defineWrite(
  appendAuditEvent.command,
  async (write, event: NewAuditEvent & Target) =>
    toJson(fromJson(await appendAuditEvent.run(write, event)).appended),
)

function input<Query extends { names?: string[]; fields?: JsonObject }>(
  stream: string | undefined,
  { names, fields = {}, ...query }: Query,
): StoredFilter & Omit<Query, 'names' | 'fields'> {
  const pairs = Object.entries(fields).map(([key, value]) => [key, filterText(value)] as const)
  return requireFit({ ...query, stream, name: names, fields: pairs })
}

async function* follow(
  opening: Promise<{ tail: Tail<AuditTailItem>; signal?: AbortSignal }>,
  closed: AbortSignal,
): AsyncGenerator<AuditEvent, void> {
  const { tail, signal } = await opening
  const stop = AbortSignal.any(signal ? [signal, closed] : [closed])
  if (stop.aborted) return
  try {
    for await (const items of tail(stop)) {
      for (const { event, data } of items) {
        if (stop.aborted) return
        if (!event) yield withNativeNumbers(fromJson(data as Json<AuditEvent>))
      }
    }
  } catch (error) {
    // Closing may cut a read short.
    if (!stop.aborted) throw error
  }
}
