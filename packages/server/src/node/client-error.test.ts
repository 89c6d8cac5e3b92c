import { expect, test } from 'vitest'
import { serveTestStore } from '../testing/index.ts'
import { readToEnd, sendRaw } from '../testing/raw.ts'

test.each([
  ['percent-encoded', 'GET /v0/beads/ready?label=größe HTTP/1.1\r\n\r\n'],
  ['at most 65536 bytes', `GET /healthz?${'a'.repeat(65_536)} HTTP/1.1\r\n\r\n`],
  ['not valid HTTP', 'GET /healthz HTTP/1.1\r\nNo colon\r\n\r\n'],
])('a request that cannot be parsed gets a logged problem that says "%s"', async (cause, request) => {
  const server = await serveTestStore()
  const [head, body = ''] = (await readToEnd(await sendRaw(server.url, request))).split('\r\n\r\n')
  const problem = JSON.parse(body)
  expect(head).toMatch(/^HTTP\/1.1 400 .*application\/problem\+json/s)
  expect(problem).toMatchObject({ code: 'invalid_argument', detail: expect.stringContaining(cause) })

  await server.close()
  expect(server.log).toMatchObject([{ request_id: problem.request_id, status: 400 }])
})
