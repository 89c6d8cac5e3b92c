import { expect, test } from 'vitest'
import { checkResponse } from './check-response.ts'

const issue = {
  id: 'st-1',
  title: 'A',
  priority: 2,
  created_at: '2026-01-02T03:04:05Z',
  updated_at: '2026-01-02T03:04:05Z',
}
const problem = { status: 409, title: 'Conflict', request_id: 'r' }

function checkClaim(status, body, type = status === 200 ? 'application/json' : 'application/problem+json') {
  const response = new Response(JSON.stringify(body), { status, headers: { 'Content-Type': type } })
  return checkResponse('POST', 'http://localhost/v0/beads/issues/st-1:claim', response)
}

test('a response that follows the spec passes through', async () => {
  const body = { issue: { ...issue, metadata: { anything: [1] } }, already_claimed: false }
  expect(await (await checkClaim(200, body)).json()).toEqual(body)
})

test.each([
  ['an undeclared member', 200, { issue: { ...issue, colour: 'red' }, already_claimed: false }, /colour/],
  ['a missing member', 200, { issue }, /already_claimed/],
  ['a mistyped member', 200, { issue: { ...issue, priority: '2' }, already_claimed: false }, /priority/],
  ['an undeclared status', 410, problem, /not a declared status/],
  ['an undeclared code', 409, { ...problem, code: 'not_closable' }, /undeclared code/],
  ['a missing header', 503, { ...problem, code: 'busy' }, /Retry-After/],
])('%s fails', async (_, status, body, message) => {
  await expect(checkClaim(status, body)).rejects.toThrow(message)
})

test.each([
  ['/v0/beads/events:watch', 'text/event-stream', 'data: {"seq":1}\n\n'],
  ['/v0/strand/snapshot', 'application/x-ndjson', '{"type":"end"}\n'],
])('a stream from %s is checked as it is read', async (path, type, text) => {
  const response = new Response(text, { headers: { 'Content-Type': type } })
  const checked = await checkResponse('GET', `http://localhost${path}`, response)
  await expect(checked.text()).rejects.toThrow('breaks the spec')
})
