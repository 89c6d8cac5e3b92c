import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { isDateTime } from './index.ts'
import { operationSpecs, spec } from './spec/document.ts'

test('every operation but health and context has a capability of its own', () => {
  const operations = Object.values(operationSpecs)
  const without = operations.filter((operation) => !operation['x-capability'])
  expect(without.map(({ operationId }) => operationId)).toEqual(['health', 'getContext'])
  expect(new Set(operations.map((operation) => operation['x-capability'])).size).toBe(operations.length - 1)
})

test('no comma in a flow-style description has split it into a stray key', () => {
  expect(JSON.stringify(spec).match(/"[^"]*":null/g)).toBeNull()
})

test('a bundle that uses only the operation table leaves out the request checks', async () => {
  const { metafile } = await build({
    stdin: {
      contents: "export { operationTable } from './index.ts'",
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  })
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))
  expect(bundled.filter((path) => path.includes('generated/'))).toEqual([
    expect.stringMatching(/operations\.ts$/),
  ])
})

test.each([
  ['2024-02-29T23:59:59Z', true],
  ['0001-01-01T00:00:00.123456789-23:59', true],
  ['2023-02-29T00:00:00Z', false],
  ['2024-04-31T00:00:00Z', false],
  ['2024-01-01T24:00:00Z', false],
  ['2024-01-01T00:00:00', false],
  ['2024-01-01', false],
])('%s is a date-time: %s', (text, verdict) => {
  expect(isDateTime(text)).toBe(verdict)
})
