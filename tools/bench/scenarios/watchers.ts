import { EventEmitter, once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { createParser } from 'eventsource-parser'
import { median, millisecondsFor } from '../statistics.ts'
import { newIssue } from '../workloads.ts'
import { post, type Row, type Scenario } from './scenario.ts'

const WRITES = 200
const GIVE_UP_MS = 30_000

export const watchers: Scenario = async (stage) => {
  const { url } = await stage.serve()
  return [await measure(url, 1), await measure(url, 1000)]
}

/** Times each create to its own answer, and to its record on the last stream. A gap or a repeat fails. */
async function measure(url: string, count: number): Promise<Row> {
  const page = await fetch(`${url}/v0/beads/events?since=${Number.MAX_SAFE_INTEGER}`)
  const { head } = (await page.json()) as { head: number }
  const progress = new EventEmitter()
  let delivered = 0
  const streams = await Promise.all(
    Array.from({ length: count }, () =>
      watch(url, head, () => {
        if (++delivered % count === 0) progress.emit('delivered')
      }),
    ),
  )

  const [answers, deliveries]: [number[], number[]] = [[], []]
  for (let n = 0; n < WRITES; n++) {
    const [answer, delivery] = await Promise.all([
      millisecondsFor(() => post(url, '/issues', newIssue('planner'))),
      millisecondsFor(() => once(progress, 'delivered', { signal: AbortSignal.timeout(GIVE_UP_MS) })),
    ])
    answers.push(answer)
    deliveries.push(delivery)
  }
  for (const stream of streams) stream.destroy()
  return {
    streams: count,
    'records delivered': delivered,
    'write ms': median(answers),
    'last stream ms': median(deliveries),
    times: median(deliveries) / median(answers),
  }
}

async function watch(url: string, since: number, onRecord: () => void): Promise<IncomingMessage> {
  const request = get(`${url}/v0/beads/events:watch?since=${since}`)
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  if (response.statusCode !== 200) throw new Error(`A stream was refused with ${response.statusCode}`)
  let expected = since + 1
  const parser = createParser({
    onEvent({ id }) {
      if (Number(id) !== expected++) throw new Error(`A stream sent record ${id} out of turn`)
      onRecord()
    },
  })
  return response.setEncoding('utf8').on('data', (text: string) => parser.feed(text))
}
