import { compareBytewise } from '../text.ts'
import { ExactNumber } from './value.ts'

/** JSON text that is placed in a larger document as it stands. */
export class RawJson {
  constructor(readonly text: string) {}
}

/** `JSON.stringify`, but exact for `ExactNumber` and `bigint`. */
export function stringifyJson(value: unknown): string {
  return stringify(value, Object.entries) ?? 'null'
}

/** The spelling by which two values are compared: keys sorted, numbers as they were written. */
export function canonicalJson(value: unknown): string {
  return (
    stringify(value, (object) => Object.entries(object).sort(([a], [b]) => compareBytewise(a, b))) ?? 'null'
  )
}

function stringify(value: unknown, entriesOf: (object: object) => [string, unknown][]): string | undefined {
  if (typeof value === 'bigint') return String(value)
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (value instanceof RawJson) return value.text
  if (value instanceof ExactNumber) return value.literal
  if (Array.isArray(value)) return `[${value.map((item) => stringify(item, entriesOf) ?? 'null').join(',')}]`
  if ('toJSON' in value && typeof value.toJSON === 'function') return stringify(value.toJSON(), entriesOf)
  let members = ''
  for (const [key, member] of entriesOf(value)) {
    const text = stringify(member, entriesOf)
    if (text !== undefined) members += `${members && ','}${JSON.stringify(key)}:${text}`
  }
  return `{${members}}`
}
