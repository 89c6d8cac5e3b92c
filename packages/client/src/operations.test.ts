import { expect, test } from 'vitest'
import { createClient, isProblem } from './index.ts'
import { inTurn, mockServer } from './testing/mock-server.ts'

const actor = 'agent-1'

test.each(['41', '9223372036854775807', '-9007199254740993', '"9223372036854775807"'])(
  'the revision %s goes back exactly as it came, from an answer or a refusal',
  async (literal) => {
    const { client, seen } = await mockServer(
      inTurn(
        ({ json }) => json(`{"revision": ${literal}}`),
        ({ response }) =>
          response
            .writeHead(409)
            .end(`{"status":409,"code":"precondition_failed","actual_version":${literal}}`),
      ),
    )
    const { revision } = await client.getIssue('st-1')
    const error = await client
      .closeIssue('st-1', { actor, expected_version: revision })
      .catch((error) => error)
    expect(seen[1]?.body).toBe(`{"actor":"agent-1","expected_version":${literal}}`)
    expect(isProblem(error, 'precondition_failed') && error.problem.actual_version).toBe(revision)
  },
)

test("a swap's current value goes back as it was spelled", async () => {
  const current = '[1,1.0,1e3,-0,9007199254740993,0.10000000000000000001]'
  const { client, seen } = await mockServer(({ json }) => json(`{"swapped":false,"current":${current}}`))
  const answer = await client.compareAndSetMetadata('st-1', { actor, key: 'n' })
  await client.compareAndSetMetadata('st-1', { actor, key: 'n', expected: answer.current, value: null })
  expect(seen[1]?.body).toBe(`{"actor":"agent-1","key":"n","expected":${current},"value":null}`)
})

test('a claim sends its filter in the query, its actor in the body, and the rest as headers', async () => {
  const { client, seen } = await mockServer(({ json }) => json({}), { token: 'secret', projectId: 'p-1' })
  await client.claimNextIssue({ actor, label: ['a&b', 'c d'], priority: 0 }, { wait: 30 })
  expect(seen[0]).toMatchObject({
    url: { pathname: '/v0/beads/issues:claimNext', search: '?label=a%26b&label=c%20d&priority=0' },
    body: '{"actor":"agent-1"}',
    headers: { prefer: 'wait=30', authorization: 'Bearer secret', 'bd-project-id': 'p-1' },
  })
})

test('an id stays one segment of the path', async () => {
  const { client, seen } = await mockServer(({ json }) => json({}))
  await client.getIssue('a/b:close?$&')
  for (const id of ['', '.', '..']) await expect(client.forgetMemory(id)).rejects.toThrow('as its key')
  expect(seen.map(({ url }) => url.pathname)).toEqual(['/v0/beads/issues/a%2Fb%3Aclose%3F%24%26'])
})

test('a context may lack its folders', async () => {
  const { client } = await mockServer(({ json }) => json({ project_id: 'p-1', capabilities: [] }))
  expect(await client.getContext()).toEqual({ project_id: 'p-1', capabilities: [] })
})

test('a wrong URL is named as the cause', async () => {
  expect(() => createClient({ url: 'localhost:7474' })).toThrow('must start with http://')
  const { client } = await mockServer(({ json }) => json('<!doctype html>'))
  await expect(client.getStats()).rejects.toThrow('Is this the URL of a Strand server?')
})
