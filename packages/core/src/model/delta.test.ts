import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyDeltas, deltaBetween } from './delta.ts'

const run = fc
  .tuple(fc.constantFrom('x', 'ab', '😀', 'tests failed\n', '"\\', 'é'), fc.nat(400))
  .map(([unit, times]) => unit.repeat(times))
const text = fc.array(fc.oneof(run, fc.string({ maxLength: 80, size: 'max' }))).map((parts) => parts.join(''))

test('any run of deltas, stored as JSON, gives its last text', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), text, fc.boolean()), { maxLength: 12 })
  const holds = (first, changes) => {
    const deltas = []
    let current = first
    for (const [a, b, inserted, moves] of changes) {
      const [from, to] = [a % (current.length + 1), b % (current.length + 1)]
      const [left, right] = [current.slice(0, from), current.slice(to)]
      const next = moves ? right + left : left + inserted + right
      deltas.push(JSON.parse(JSON.stringify(deltaBetween(current, next))))
      current = next
    }
    expect(applyDeltas(first, deltas)).toBe(current)
  }
  fc.assert(fc.property(text, edits, holds), { seed: 23, numRuns: 200 })
})

const fewLines = fc.sample(fc.constantFrom(...[...'abc'].map((name) => `${name} failed. `.repeat(20))), {
  seed: 1,
  numRuns: 1000,
})

test.each([
  ['one character', 'x'.repeat(200_000)],
  ['a few lines in any order', fewLines.join('\n')],
  ['numbered lines', Array.from({ length: 9000 }, (_, n) => `Step ${n} went as planned`).join('\n')],
])('a delta is as small as the change, in a text of %s', (_, body) => {
  const changed = `10 ${body.slice(0, 70_000)}new${body.slice(70_010)} and more`
  expect(JSON.stringify(deltaBetween(`9 ${body}`, changed)).length).toBeLessThan(400)
})
