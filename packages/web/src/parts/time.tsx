import type { JSX } from 'preact'
import { now } from '../state/clock.ts'

export const HOUR_MS = 3_600_000
export const DAY_MS = 24 * HOUR_MS

const UNITS = [
  ['y', 365 * DAY_MS],
  ['mo', 30 * DAY_MS],
  ['d', DAY_MS],
  ['h', HOUR_MS],
  ['m', 60_000],
] as const

const inFull = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

function relative(time: number, present: number): string {
  const distance = Math.abs(present - time)
  const unit = UNITS.find(([, size]) => distance >= size)
  if (!unit) return 'now'
  const [name, size] = unit
  // Rounded down, a deferral of three days would read as two from its first second.
  return time > present
    ? `in ${Math.round(distance / size)}${name}`
    : `${Math.floor(distance / size)}${name} ago`
}

export function Ago({ at }: { at: string | number }): JSX.Element {
  const date = new Date(at)
  return (
    <time dateTime={date.toISOString()} title={inFull.format(date)}>
      {relative(date.getTime(), now.value)}
    </time>
  )
}
