import { expect, test } from 'vitest'
import { type EventRecord, JournalDivergedError } from '../index.ts'
import { byRoute, collect, type Exchange, inTurn, mockServer } from '../testing/mock-server.ts'

const record = (seq: number, issue_id = 'st-1'): EventRecord => ({
  seq,
  ts: 't',
  op: 'delete',
  issue_id,
  issue: null,
})
const records = (...seqs: number[]) => seqs.map((seq) => record(seq))

/** Serves a journal that holds these records, two to a page. */
const journal =
  (held: EventRecord[]) =>
  ({ url, json, problem }: Exchange) => {
    const since = Number(url.searchParams.get('since'))
    const [floor, head] = [held[0]?.seq ?? 1, held.at(-1)?.seq ?? 0]
    if (since + 1 < floor) return problem(410, 'events_journal_truncated', { since, floor, head })
    json({ records: held.filter(({ seq }) => seq > since).slice(0, 2), head })
  }

const streamThenDrop =
  (sent: EventRecord[]) =>
  ({ events, response, drop }: Exchange) => {
    const send = events()
    for (const record of sent) send(record)
    response.write(':\n\n', drop)
  }

test('it pages to the head, streams, and resumes after a drop without a repeat', async () => {
  const { client } = await mockServer(
    byRoute({
      events: inTurn(
        journal(records(1, 2, 3)),
        journal(records(1, 2, 3)),
        journal(records(1, 2, 3, 4, 5, 6)),
      ),
      'events:watch': streamThenDrop(records(2, 3, 4)),
    }),
  )
  expect(await collect(client.follow({ since: 0 }), 6)).toEqual(records(1, 2, 3, 4, 5, 6))
})

test('it polls while streams are saturated', async () => {
  const { client } = await mockServer(
    byRoute({
      events: inTurn(journal(records(1)), journal(records(1, 2))),
      'events:watch': ({ problem }) => problem(503, 'events_watch_saturated', {}, { 'Retry-After': '3000' }),
    }),
  )
  expect(await collect(client.follow({ since: 0 }), 2)).toEqual(records(1, 2))
})

test.each([
  ['its last record has changed', [record(1), record(2, 'st-other'), record(3)], 'a different one'],
  ['the head is lower', records(1), 'its head is now 1'],
  ['a record is missing', records(1, 2, 4), 'the next record is 4'],
])('on resuming it throws if %s', async (_, restored, evidence) => {
  const { client } = await mockServer(
    byRoute({
      events: inTurn(journal(records(1, 2)), journal(restored)),
      'events:watch': streamThenDrop([]),
    }),
  )
  const following = collect(client.follow({ since: 0 }))
  await expect(following).rejects.toThrow(JournalDivergedError)
  await expect(following).rejects.toThrow(evidence)
})

test('a server swapped between the page and the stream is caught too', async () => {
  const swapped = streamThenDrop([record(1, 'st-other'), record(2)])
  const { client } = await mockServer(byRoute({ events: journal(records(1)), 'events:watch': swapped }))
  await expect(collect(client.follow({ since: 0 }))).rejects.toThrow(JournalDivergedError)
})

test('a saved record is checked, in any order of its members', async () => {
  const { client } = await mockServer(journal(records(1, 2)))
  const reordered = Object.fromEntries(Object.entries(record(1)).reverse()) as EventRecord
  expect(await collect(client.follow({ since: reordered }), 1)).toEqual(records(2))
  await expect(collect(client.follow({ since: record(1, 'st-other') }))).rejects.toThrow(JournalDivergedError)
})

test('pruning is an error only once it takes a record that was not read', async () => {
  const { client } = await mockServer(journal(records(3, 4)))
  expect(await collect(client.follow({ since: record(2) }), 2)).toEqual(records(3, 4))
  await expect(collect(client.follow({ since: 1 }))).rejects.toMatchObject({
    problem: { since: 1, floor: 3 },
  })
})

test('a signal ends it quietly', async () => {
  const stop = new AbortController()
  const { client } = await mockServer(
    byRoute({ events: journal(records(1)), 'events:watch': () => stop.abort() }),
  )
  expect(await collect(client.follow({ since: 0, signal: stop.signal }))).toEqual(records(1))
})
