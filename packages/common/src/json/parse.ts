// One parser that loses no digit. Its callers differ only in how they want an unusual number.
import { visit } from 'jsonc-parser'
import { isInteger, isSafeNumber } from 'lossless-json'
import { StrandError } from '../errors.ts'
import { ExactNumber, NUMBER_GRAMMAR } from './value.ts'

/** How deep input may nest. */
export const MAX_JSON_DEPTH = 100

type NumberReader = (literal: string) => number | bigint | ExactNumber

// Any number but a short integer. It may also match inside a string, which only costs the slower reading.
const UNUSUAL_NUMBER = new RegExp(
  String.raw`(?:^|[:,[])\s*(?=-?\d+[.eE]|-?\d{16}|-0)(${NUMBER_GRAMMAR})(?=\s*(?:[,\]}]|$))`,
  'g',
)

const bySpelling: NumberReader = (literal) =>
  String(Number(literal)) === literal ? Number(literal) : new ExactNumber(literal)

const byValue: NumberReader = (literal) => {
  if (isSafeNumber(literal)) return Number(literal)
  return isInteger(literal) ? BigInt(literal) : bySpelling(literal)
}

const byValueAndSpelling: NumberReader = (literal) => {
  const value = byValue(literal)
  return String(value) === literal ? value : new ExactNumber(literal)
}

/** `JSON.parse`, except that an integer past 2^53 is a `bigint` and a longer decimal an `ExactNumber`. */
export function parseJson(text: string): unknown {
  return keepDigits(JSON.parse(text), text, byValue)
}

/** As `parseJson`, but a spelling such as `1.0` is kept too. */
export function parseJsonLiterally(text: string): unknown {
  return keepDigits(JSON.parse(text), text, byValueAndSpelling)
}

/** For what is to be stored or passed on: any number that a double would respell is an `ExactNumber`. */
export function parseOwnJson(text: string): unknown {
  return keepDigits(JSON.parse(text), text, bySpelling)
}

/** As `parseOwnJson`, for text from outside, which may be malformed or nest too deep. */
export function parseJsonInput(text: string, maxDepth: number = MAX_JSON_DEPTH): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new StrandError('invalid_argument', `Not valid JSON: ${(error as Error).message}`)
  }
  if (nestsDeeperThan(maxDepth, value)) throw tooDeep(maxDepth)
  return keepDigits(value, text, bySpelling, maxDepth)
}

/** `parsed` is what `JSON.parse` made of the text, which nearly always will do. */
function keepDigits(parsed: unknown, text: string, readNumber: NumberReader, maxDepth = Infinity): unknown {
  // `matchAll` starts by copying the pattern.
  if (text.search(UNUSUAL_NUMBER) < 0) return parsed
  for (const [, literal = ''] of text.matchAll(UNUSUAL_NUMBER)) {
    if (typeof readNumber(literal) !== 'number') return parseExactly(text, readNumber, maxDepth)
  }
  return parsed
}

function tooDeep(maxDepth: number): StrandError {
  return new StrandError('invalid_argument', `JSON may nest at most ${maxDepth} levels deep`)
}

export function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((member) => nestsDeeperThan(depth - 1, member))
}

function parseExactly(text: string, readNumber: NumberReader, maxDepth: number): unknown {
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
      place(typeof value === 'number' ? readNumber(text.slice(offset, offset + length)) : value)
    },
  })
  return root[0]
}
