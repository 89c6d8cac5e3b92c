import { compareBytewise } from '../order.ts'
import { ExactNumber } from './value.ts'

/** JSON text that is placed in a larger document as it stands. */
export class RawJson {
  constructor(readonly text: string) {}
}

interface Layout {
  entriesOf(object: object): [string, unknown][]
  /** One level of indentation, or '' for a single line. */
  step: string
}

const COMPACT: Layout = { entriesOf: Object.entries, step: '' }
const CANONICAL: Layout = {
  entriesOf: (object) => Object.entries(object).sort(([a], [b]) => compareBytewise(a, b)),
  step: '',
}

/** `JSON.stringify`, except that it writes a `bigint` or an `ExactNumber` as the number it is. */
export function stringifyJson(value: unknown, indent?: number): string {
  return (
    stringify(value, indent ? { ...COMPACT, step: ' '.repeat(indent) } : COMPACT, indent ? '\n' : '') ??
    'null'
  )
}

/** The spelling by which two values are compared: keys sorted, numbers as they were written. */
export function canonicalJson(value: unknown): string {
  return stringify(value, CANONICAL, '') ?? 'null'
}

/** `margin` starts a line at the value's own level. */
function stringify(value: unknown, layout: Layout, margin: string): string | undefined {
  if (typeof value === 'bigint') return String(value)
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return String(value)
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (value instanceof RawJson || value instanceof ExactNumber) return value.text
  if ('toJSON' in value && typeof value.toJSON === 'function')
    return stringify(value.toJSON(), layout, margin)

  const inner = margin + layout.step
  let parts = ''
  if (Array.isArray(value)) {
    for (const item of value) parts += `${parts && ','}${inner}${stringify(item, layout, inner) ?? 'null'}`
    return `[${parts}${parts && margin}]`
  }
  for (const [key, member] of layout.entriesOf(value)) {
    const text = stringify(member, layout, inner)
    if (text !== undefined)
      parts += `${parts && ','}${inner}${JSON.stringify(key)}:${layout.step && ' '}${text}`
  }
  return `{${parts}${parts && margin}}`
}
