import { isInteger, isSafeNumber } from 'lossless-json'
import { invalid } from '../errors.ts'
import { MAX_JSON_DEPTH } from '../json/parse.ts'
import { ExactNumber, isJsonObject, type JsonObject } from '../json/value.ts'
import { type Check, isRecord, time, wrongKind } from './check.ts'

/** The largest body that the server takes. */
export const MAX_INPUT_BYTES = 4 * 1024 * 1024

/** Follows `JSON.stringify`, but refuses what that would silently turn into `null` or `{}`. */
export const json: Check<unknown> = (input, param) => {
  // Counted on the way, since one value that appears in many places is small only until it is written out.
  let room = MAX_INPUT_BYTES
  const copy = (given: unknown, path: string, depth: number): unknown => {
    if (given instanceof ExactNumber) return given
    const value = given instanceof Date ? time(given, path) : hasToJson(given) ? given.toJSON() : given
    room -= typeof value === 'string' ? value.length + 2 : 2
    if (room < 0) throw invalid(param, 'is larger than 4 MiB')
    if (value === null || Number.isFinite(value) || ['string', 'boolean', 'bigint'].includes(typeof value))
      return value
    if (depth === MAX_JSON_DEPTH)
      throw invalid(param, `refers to itself, or nests deeper than ${MAX_JSON_DEPTH} levels`)
    if (Array.isArray(value))
      return Array.from(value, (item, at) => copy(item ?? null, `${path}[${at}]`, depth + 1))
    if (!isRecord(value)) throw wrongKind(path, 'a JSON value', value)
    const members = Object.entries(value).filter(([, member]) => member !== undefined)
    for (const [key] of members) room -= key.length
    return Object.fromEntries(
      members.map(([key, member]) => [key, copy(member, `${path}.${key}`, depth + 1)]),
    )
  }
  return copy(input, param, 0)
}

export const jsonObject: Check<JsonObject> = (value, param) => {
  const copy = isRecord(value) ? json(value, param) : value
  if (isRecord(copy) && isJsonObject(copy)) return copy
  throw wrongKind(param, 'an object', copy)
}

/** Makes each number a `number` where that loses nothing, and a long integer a `bigint`. It edits in place. */
export function withNativeNumbers<T>(value: T): T {
  if (value instanceof ExactNumber) {
    if (isSafeNumber(value.literal)) return Number(value.literal) as T
    return isInteger(value.literal) ? (BigInt(value.literal) as T) : value
  }
  if (typeof value !== 'object' || value === null) return value
  for (const key of Object.keys(value) as (keyof T)[]) {
    if (typeof value[key] === 'object') value[key] = withNativeNumbers(value[key])
  }
  return value
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown } | null | undefined)?.toJSON === 'function'
}
