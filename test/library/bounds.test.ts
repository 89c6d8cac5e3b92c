// Core may not import the contract, so the library states the bounds of its inputs itself.
import { expect, test } from 'vitest'
import { flatten, operationSpecs, type Schema } from '../../packages/contract/src/spec/document.ts'
import { libraryOver } from '../../packages/core/src/library/testing/index.ts'
import { sqlite } from '../../packages/core/src/testing/index.ts'

/** The least that the schema's types allow. */
function sample(given: Schema): unknown {
  const { type, required = [], properties = {}, items } = flatten(given)
  if (type === 'array') return [sample(items)]
  return type === 'object'
    ? Object.fromEntries(required.map((name) => [name, sample(properties[name])]))
    : 'x'
}

/** Values that each break one bound, with the path to it. */
function* breaches(given: Schema, path: string): Generator<[string, unknown]> {
  const {
    maxLength,
    minLength,
    maximum,
    minimum,
    maxItems,
    minItems,
    items,
    properties = {},
  } = flatten(given)
  if (maxLength) yield [path, 'x'.repeat(maxLength + 1)]
  if (minLength) yield [path, '']
  if (maximum !== undefined) yield [path, maximum + 1]
  if (minimum !== undefined) yield [path, minimum - 1]
  if (maxItems) yield [path, Array(maxItems + 1).fill(sample(items))]
  if (minItems) yield [path, []]
  if (items) for (const [at, value] of breaches(items, `${path}[0]`)) yield [at, [value]]
  for (const [name, member] of Object.entries(properties)) {
    for (const [at, value] of breaches(member, path ? `${path}.${name}` : name))
      yield [at, { ...sample(given), [name]: value }]
  }
}

test('the library refuses each value that the spec does', async () => {
  const workspace = libraryOver(await sqlite.open())
  let tried = 0
  for (const [id, { requestBody }] of Object.entries(operationSpecs)) {
    if (!requestBody || !workspace[id]) continue
    for (const [path, input] of breaches(requestBody.content['application/json'].schema, '')) {
      const refusal = await workspace[id](...(workspace[id].length === 2 ? ['bd-a', input] : [input])).catch(
        (error) => error,
      )
      // A member that the library lacks is refused whole.
      expect.soft(path.startsWith(refusal.facts?.param), `${id} ${path}: ${refusal.message}`).toBe(true)
      tried++
    }
  }
  expect(tried).toBeGreaterThan(80)
})
