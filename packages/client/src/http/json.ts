import { isInteger, isSafeNumber, parse } from 'lossless-json'
import { randomHex } from '../random.ts'

/** A JSON number that a `number` would alter. It is sent back digit for digit. */
export class ExactNumber {
  constructor(readonly text: string) {
    if (!/^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/.test(text)) {
      throw new TypeError(`${JSON.stringify(text)} is not a JSON number.`)
    }
  }

  valueOf(): number {
    return Number(this.text)
  }

  toString(): string {
    return this.text
  }

  toJSON(): number {
    return this.valueOf()
  }
}

// Finds every number with more than 15 digits or an exponent, and harmlessly some text that looks like one.
const longNumber = /(?:^|[:,[])\s*(-?\d(?:[\d.]{15,}(?:[eE][+-]?\d+)?|[\d.]*[eE][+-]?\d+))/g

/** `JSON.parse`, except that an integer past 2^53 is a `bigint` and a longer decimal an `ExactNumber`. */
export function parseJson(text: string): unknown {
  for (const [, literal = ''] of text.matchAll(longNumber)) {
    if (typeof keepValue(literal) !== 'number') return parseWith(text, keepValue)
  }
  return JSON.parse(text)
}

/** Also keeps a spelling such as `1.0`, for answers whose numbers the server compares as text. */
export function parseJsonLiterally(text: string): unknown {
  return parseWith(text, (literal) => {
    const value = keepValue(literal)
    return String(value) === literal ? value : new ExactNumber(literal)
  })
}

/** `JSON.stringify`, except that it writes a `bigint` or an `ExactNumber` as the number it is. */
export function stringifyJson(value: unknown, indent?: number): string {
  // Node 20 has no JSON.rawJSON, so such a number passes through as a string with an unguessable mark.
  let mark: string | undefined
  const text = JSON.stringify(
    value,
    function (this: Record<string, unknown>, key, member) {
      const original = this[key]
      if (typeof original !== 'bigint' && !(original instanceof ExactNumber)) return member
      mark ??= `${randomHex(16)}:`
      return mark + String(original)
    },
    indent,
  )
  return mark ? text.replace(new RegExp(`"${mark}([^"]*)"`, 'g'), '$1') : text
}

/** Whether two parsed values are equal, in any order of members. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], b[key]))
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

function keepValue(literal: string): number | bigint | ExactNumber {
  if (isSafeNumber(literal)) return Number(literal)
  return isInteger(literal) ? BigInt(literal) : new ExactNumber(literal)
}

function parseWith(text: string, parseNumber: (literal: string) => unknown): unknown {
  return parse(text, undefined, { parseNumber, onDuplicateKey: ({ newValue }) => newValue })
}
