import { type AuditEvent, type Client, type Input, stringifyJson } from '@strand/client'
import { parseDuration } from '@strand/core'
import { type DefineCommand, repeated, wholeNumber } from '../../command.ts'
import type { Context } from '../../context.ts'
import { explain } from '../../failure.ts'
import { moment } from '../../input/values.ts'
import { styled } from '../../output/style.ts'
import { oneLine } from '../../output/text.ts'
import { stopSignal } from '../../signals.ts'

interface LogsFlags {
  stream?: string
  since?: string
  grep?: string
  name?: string[]
  field?: string[]
  lines?: number
  follow?: boolean
}

type Query = Pick<Input<'listAuditEvents'>, 'stream' | 'name' | 'field' | 'search' | 'after'>

/** Yields events oldest first, and returns the cursor of the instant at which they were read. */
type Backlog = AsyncGenerator<AuditEvent, string>

const DEFAULT_LINES = 100
const PAGE_EVENTS = 1000

export const defineLogs: DefineCommand = (command, context) => {
  command
    .option('--stream <name>', 'only this stream')
    .option('--since <time>', 'only from this long ago (90s, 15m, 1h, 7d), or from this date')
    .option('--grep <text>', 'only events that hold this text, whatever its case')
    .option('--name <name>', 'only events with this name (repeatable)', repeated)
    .option('--field <key=value>', 'only events with this field (repeatable)', repeated)
    .option(
      '-n, --lines <count>',
      `only the newest (default: ${DEFAULT_LINES}, or all with --since)`,
      lineCount,
    )
    .option('-f, --follow', 'then print new events as they commit')
    .action((flags: LogsFlags) => logs(flags, context))
}

function lineCount(text: string): number {
  return text === 'all' ? Number.POSITIVE_INFINITY : wholeNumber(text)
}

async function logs(flags: LogsFlags, context: Context): Promise<void> {
  const { stream, name, field, grep: search, since } = flags
  const { lines = since === undefined ? DEFAULT_LINES : Number.POSITIVE_INFINITY } = flags
  const { out } = context
  const filter = { stream, name, field, search }
  const query = { ...filter, after: since === undefined ? undefined : await startOf(since) }
  const client = await context.client()
  const signal = flags.follow ? AbortSignal.any([stopSignal(), out.closed]) : out.closed

  async function* events(): AsyncGenerator<AuditEvent> {
    const cursor = yield* Number.isFinite(lines) ? newest(client, query, lines) : all(client, query)
    if (!flags.follow) return
    for await (const event of client.tailAuditEvents({ ...filter, cursor }, { signal })) {
      if (query.after === undefined || Date.parse(event.at) >= Date.parse(query.after)) yield event
    }
  }

  let shown = 0
  try {
    for await (const event of events()) {
      if (signal.aborted) return
      shown++
      await show(event, context)
    }
  } catch (error) {
    if (!out.json || shown === 0) throw error
    // Whoever is reading by now reads lines, so a failure is one more of them.
    const { code, message } = explain(error)
    context.exitCode = 1
    await printLine({ code, error: message }, context)
  }
  if (shown === 0 && !flags.follow) await explainNothing(client, stream, context)
}

async function startOf(since: string): Promise<string> {
  // Before `moment`, to which `15m` is months ahead.
  const ms = parseDuration(since.replace(/^-/, ''))
  return ms === undefined ? moment('--since', since) : new Date(Math.max(Date.now() - ms, 0)).toISOString()
}

async function* all(client: Client, query: Query): Backlog {
  for (let cursor: string | undefined; ; ) {
    const page = await client.listAuditEvents({ ...query, cursor, limit: PAGE_EVENTS })
    yield* page.items
    if (!page.has_more) return page.latest_cursor
    cursor = page.next_cursor
  }
}

async function* newest(client: Client, query: Query, count: number): Backlog {
  const found: AuditEvent[] = []
  const read = (cursor?: string): ReturnType<Client['listAuditEvents']> => {
    const limit = Math.min(Math.max(count - found.length, 1), PAGE_EVENTS)
    return client.listAuditEvents({ ...query, newest: true, cursor, limit })
  }
  const first = await read()
  for (let page = first; ; page = await read(page.next_cursor)) {
    if (found.push(...page.items) >= count || !page.has_more) break
  }
  yield* found.slice(0, count).reverse()
  return first.latest_cursor
}

async function show(event: AuditEvent, context: Context): Promise<void> {
  if (context.out.json) return printLine(event, context)
  const fields = Object.entries(event.fields).map(([key, value]) => ` ${word(key)}=${word(value)}`)
  await context.out.printAtReadersPace(
    styled(new Date(event.at).toISOString(), 'dim'),
    ' ',
    styled(event.stream, 'cyan'),
    ' ',
    styled(event.name, 'bold'),
    oneLine(fields.join('')),
  )
}

function word(value: unknown): string {
  return typeof value === 'string' && /^[^\s"=]+$/.test(value) ? value : stringifyJson(value)
}

function printLine(value: object, { out }: Context): Promise<void> {
  return out.printAtReadersPace(stringifyJson(value))
}

async function explainNothing(client: Client, stream: string | undefined, { out }: Context): Promise<void> {
  const names = stream === undefined ? [] : (await client.listAuditStreams()).items.map(({ name }) => name)
  if (stream === undefined || names.includes(stream)) return out.say('No events.')
  const others = names.length > 0 ? ` There are: ${names.slice(0, 20).join(', ')}.` : ''
  out.warn(`No stream is named "${stream}".${others}`)
}
