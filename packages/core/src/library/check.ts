// A program's arguments meet no HTTP validator, and in plain JavaScript no compiler either.
import { invalid } from '../errors.ts'
import { requireAtMostCharacters } from '../text.ts'

/** Refuses a value, or returns a copy that the caller can no longer change. */
export type Check<T> = (value: unknown, param: string) => T

type Checked<Members> = { [Name in keyof Members]: Members[Name] extends Check<infer T> ? T : never }

export function wrongKind(param: string, wanted: string, value: unknown): Error {
  return invalid(param, value === undefined ? 'is required' : `must be ${wanted}, not ${describe(value)}`)
}

function describe(value: unknown): string {
  if (value === null || typeof value === 'number') return String(value)
  const kind = typeof value === 'object' ? value.constructor?.name || 'object' : typeof value
  return `${/^[aeiou]/i.test(kind) ? 'an' : 'a'} ${kind}`
}

/** An object that is nothing but its members, unlike an array, a `Map` or a promise. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]'
}

export const text: Check<string> = (value, param) => {
  if (typeof value === 'string') return value
  throw wrongKind(param, 'a string', value)
}

export const shortText: Check<string> = (value, param) =>
  requireAtMostCharacters(param, text(value, param), 255)

export const name: Check<string> = (value, param) => {
  if (value === '') throw invalid(param, 'must not be empty')
  return shortText(value, param)
}

export const flag: Check<boolean> = (value, param) => {
  if (typeof value === 'boolean') return value
  throw wrongKind(param, 'true or false', value)
}

export function integer(min: number, max: number = Number.MAX_SAFE_INTEGER): Check<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`
  return (value, param) => {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value
    throw wrongKind(param, `a whole number ${range}`, value)
  }
}

/** The operation checks the spelling. */
export const time: Check<string> = (value, param) => {
  if (typeof value === 'string') return value
  if (!(value instanceof Date)) throw wrongKind(param, 'a Date or an RFC 3339 string', value)
  if (Number.isNaN(value.getTime())) throw invalid(param, 'is an Invalid Date')
  return value.toISOString()
}

export function callable<Callback extends (...args: never[]) => unknown>(
  value: unknown,
  param: string,
): Callback {
  if (typeof value === 'function') return value as Callback
  throw wrongKind(param, 'a function', value)
}

export function choice<const Word extends string>(...words: Word[]): Check<Word> {
  return (value, param) => {
    if (words.includes(value as Word)) return value as Word
    throw invalid(param, `must be one of ${words.join(', ')}`)
  }
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, param) => (value === undefined ? undefined : check(value, param))
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value, param) => (value === null ? null : check(value, param))
}

export function listOf<T>(check: Check<T>, min = 0, max = 1000): Check<T[]> {
  return (value, param) => {
    if (!Array.isArray(value)) throw wrongKind(param, 'an array', value)
    if (value.length < min || value.length > max) throw invalid(param, `must have ${min} to ${max} items`)
    return Array.from(value, (item, index) => check(item, `${param}[${index}]`))
  }
}

/** An object with these members and no others, so that a misspelt one is not silently dropped. */
export function record<
  Required extends Record<string, Check<unknown>>,
  Optional extends Record<string, Check<unknown>>,
>(
  required: Required,
  optionals: Optional,
): (value: unknown, param?: string) => Checked<Required> & Partial<Checked<Optional>> {
  const checks = new Map<string, Check<unknown>>(Object.entries({ ...required, ...optionals }))
  return (value = {}, param = '') => {
    if (!isRecord(value)) throw wrongKind(param || 'input', 'an object', value)
    const path = (member: string): string => (param ? `${param}.${member}` : member)
    const stray = Object.keys(value).find((member) => !checks.has(member) && value[member] !== undefined)
    if (stray !== undefined)
      throw invalid(path(stray), `is unknown; there are ${[...checks.keys()].join(', ')}`)
    const copy: Record<string, unknown> = {}
    for (const [member, check] of checks) {
      if (member in required || value[member] !== undefined) copy[member] = check(value[member], path(member))
    }
    return copy as Checked<Required> & Partial<Checked<Optional>>
  }
}
