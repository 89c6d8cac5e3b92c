import { visit } from 'jsonc-parser'
import { StrandError } from '../errors.ts'
import { ExactNumber } from './value.ts'

/** How deep input may nest. */
export const MAX_JSON_DEPTH = 100

// It may also match inside a string, which only costs the slower reading.
const INEXACT_NUMBER = /(?:^|[:,[])\s*(?:-?\d+[.eE]|-?\d{16}|-0)/

/** Parses JSON without losing a digit: a number that a double would alter becomes an `ExactNumber`. */
export function parseJson(text: string, maxDepth: number = MAX_JSON_DEPTH): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new StrandError('invalid_argument', `Not valid JSON: ${(error as Error).message}`)
  }
  if (nestsDeeperThan(maxDepth, value)) throw tooDeep(maxDepth)
  return INEXACT_NUMBER.test(text) ? parseExactly(text, maxDepth) : value
}

/** Parses what Strand wrote itself, which wraps input in a few more levels than input may have. */
export function parseOwnJson(text: string): unknown {
  return parseJson(text, Number.POSITIVE_INFINITY)
}

function tooDeep(maxDepth: number): StrandError {
  return new StrandError('invalid_argument', `JSON may nest at most ${maxDepth} levels deep`)
}

export function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((member) => nestsDeeperThan(depth - 1, member))
}

function parseExactly(text: string, maxDepth: number): unknown {
  const root: unknown[] = []
  const open: object[] = [root]
  let key = ''

  const place = (value: unknown): void => {
    const parent = open.at(-1)
    if (Array.isArray(parent)) parent.push(value)
    // Assignment would treat the key `__proto__` as the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
  }
  const enter = (container: object): void => {
    place(container)
    // A repeated key can hide depth from the first reading.
    if (open.push(container) > maxDepth + 1) throw tooDeep(maxDepth)
  }
  const leave = (): void => void open.pop()

  visit(text, {
    onObjectBegin: () => enter({}),
    onArrayBegin: () => enter([]),
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty: (name) => {
      key = name
    },
    onLiteralValue: (value: unknown, offset, length) => {
      if (typeof value !== 'number') return place(value)
      const literal = text.slice(offset, offset + length)
      place(String(value) === literal ? value : new ExactNumber(literal))
    },
  })
  return root[0]
}
