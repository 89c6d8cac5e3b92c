import { invalid } from '@strand/common'
import type { Instant } from '../db/schema.ts'
import { rememberingLast } from './remembering-last.ts'

export type { Instant }

const RFC_3339 =
  /^(\d{4}-(?:0[1-9]|1[0-2])-(?!00)\d\d)[Tt ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:\.(\d+))?(?:[Zz]|([+-])([01]\d|2[0-3]):([0-5]\d))$/
const EARLIEST_MS = Date.parse('0000-01-01T00:00:00Z')
const LATEST_MS = Date.parse('9999-12-31T23:59:59.999Z')

export const END_OF_TIME: Instant = '9999-12-31T23:59:59.999999999Z'

// Dates are slow to spell and to read, and the writes of a group ask about the same few.
function spell(ms: number): Instant {
  return `${new Date(Math.min(Math.max(ms, EARLIEST_MS), LATEST_MS)).toISOString().slice(0, -1)}000000Z`
}

/** Times outside the years 0000 to 9999 are clamped, which keeps a far bound comparable. */
export const instantAt: (ms: number) => Instant = rememberingLast(spell)

const spellNow = rememberingLast(spell)

export function currentInstant(): Instant {
  return spellNow(Date.now())
}

export function latestOf(first: Instant, ...others: (Instant | null | undefined)[]): Instant {
  return others.reduce<Instant>((later, other) => (other && other > later ? other : later), first)
}

export const millisecondsOf: (instant: Instant) => number = rememberingLast((instant) =>
  Date.parse(`${instant.slice(0, 23)}Z`),
)

export function parseInstant(text: string): Instant | undefined {
  const [, date, clock, fraction = '', sign, hours, minutes] = RFC_3339.exec(text) ?? []
  if (!date) return undefined
  const local = `${date}T${clock}`
  const digits = `.${fraction.slice(0, 9).padEnd(9, '0')}Z`
  if (!isRealDay(date)) return undefined
  // Joined, since `+` would keep every piece alive, and an import holds two times for each line.
  if (!sign) return [local, digits].join('')
  const ms = Date.parse(`${local}${sign}${hours}:${minutes}`)
  if (ms < EARLIEST_MS || ms > LATEST_MS) return undefined
  return new Date(ms).toISOString().slice(0, 19) + digits
}

function isRealDay(date: string): boolean {
  const day = Number(date.slice(8))
  // Date rolls 30 February over into March.
  return day <= 28 || new Date(date).getUTCDate() === day
}

export function requireInstant(param: string, text: string): Instant {
  const instant = parseInstant(text)
  if (!instant) throw invalid(param, 'must be an RFC 3339 time, in the years 0000 to 9999 once in UTC')
  return instant
}

/** The form that is sent: RFC 3339 without trailing zeros. */
export function formatInstant(instant: Instant): string {
  let end = instant.length - 1
  if (instant[19] !== '.' || instant[end] !== 'Z') return instant
  while (instant[end - 1] === '0') end--
  return `${instant.slice(0, end === 20 ? 19 : end)}Z`
}

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** Milliseconds in a span such as `90s`, `1h30m` or `365d`. */
export function parseDuration(text: string): number | undefined {
  if (!/^(?:\d{1,15}(?:ms|[smhdw]))+$/.test(text)) return undefined
  let total = 0
  for (const [, count, unit] of text.matchAll(/(\d+)([a-z]+)/g)) {
    total += Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS]
  }
  return Number.isSafeInteger(total) ? total : undefined
}
