import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readToEnd, sendRaw } from '../../packages/server/src/testing/raw.ts'
import { serveStrand, tempWorkspace } from '../support/strand.ts'

test('the page, its parts and the spec are served under a strict policy, to allowed hosts only', async () => {
  const { url } = await serveStrand(await tempWorkspace())
  const page = await fetch(`${url}/ui`)
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|\*|data:/)
  expect(page.headers.get('cache-control')).toBe('no-cache')

  const script = await fetch(new URL((await page.text()).match(/src="(.+?)"/)[1], page.url))
  expect(script.headers.get('content-type')).toMatch(/^text\/javascript/)
  expect(script.headers.get('cache-control')).toContain('immutable')
  const spec = await readFile(join(import.meta.dirname, '../../spec/openapi.v0.yaml'), 'utf8')
  expect(await (await fetch(`${url}/openapi.v0.yaml`)).text()).toBe(spec)

  expect((await fetch(`${url}/ui/?q=a`)).url).toBe(`${url}/ui?q=a`)
  expect((await fetch(url, { headers: { Accept: 'text/html' } })).url).toBe(`${url}/ui`)
  for (const path of ['/', '/ui/nope.js', '/ui/..%2Fstrand.mjs']) {
    expect(await (await fetch(url + path)).json(), path).toMatchObject({ code: 'not_found' })
  }
  for (const path of ['/ui', '/openapi.v0.yaml']) {
    const request = `GET ${path} HTTP/1.1\r\nHost: other.test\r\nConnection: close\r\n\r\n`
    expect(await readToEnd(await sendRaw(url, request))).toMatch(/^HTTP\/1.1 400.*--allowed-host/s)
  }
})
