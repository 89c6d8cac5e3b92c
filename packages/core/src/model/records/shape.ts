import type { JsonObject } from '@strand/common'
import { picker } from '../../db/picker.ts'
import type { Json } from '../answer.ts'
import { formatInstant } from '../time.ts'

// Controls, the quote, the backslash and surrogates are outside these ranges.
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/

export type MemberType = 'string' | 'integer' | 'number' | 'boolean' | 'object' | 'array'

/** One member of a canonical record: its JSON type, and when it is written. */
export interface Member<T = unknown, Required extends boolean = boolean> {
  readonly type: MemberType
  readonly format?: 'date-time'
  readonly required: Required
  readonly nullable?: boolean
  /** An optional member is left out when it is '', 0, false, [] or {}, unless this is set. */
  readonly keepsEmpty?: boolean
  readonly items?: Member
  readonly shape?: Shape
  /** Never set; it carries the member's TypeScript type. */
  readonly value?: T
}

export type Shape = Readonly<Record<string, Member>>

type ValueOf<M> = M extends Member<infer T> ? T : never
type RequiredNames<S extends Shape> = { [K in keyof S]: S[K]['required'] extends true ? K : never }[keyof S]
type Flatten<T> = { [K in keyof T]: T[K] } & {}

export type RecordOf<S extends Shape> = Flatten<
  { -readonly [K in RequiredNames<S>]: ValueOf<S[K]> } & {
    -readonly [K in Exclude<keyof S, RequiredNames<S>>]?: ValueOf<S[K]>
  }
>

/** Values as storage holds them: a flag may be 0 or 1, and an object or array may be JSON text already. */
export type Values<S extends Shape> = { readonly [K in RequiredNames<S>]: unknown } & {
  readonly [K in keyof S]?: unknown
}

export const text: Member<string, false> = { type: 'string', required: false }
export const time: Member<string, false> = { type: 'string', format: 'date-time', required: false }
export const integer: Member<number, false> = { type: 'integer', required: false }
export const number: Member<number, false> = { type: 'number', required: false }
export const flag: Member<boolean, false> = { type: 'boolean', required: false }
export const anyObject: Member<JsonObject, false> = { type: 'object', required: false }

export function listOf<T>(items: Member<T>): Member<T[], false> {
  return { type: 'array', required: false, items }
}

export function nested<S extends Shape>(shape: S): Member<RecordOf<S>, false> {
  return { type: 'object', required: false, shape }
}

export function required<T>(member: Member<T>): Member<T, true> {
  return { ...member, required: true }
}

export function nullable<T>(member: Member<T>): Member<T | null, true> {
  return { ...member, required: true, nullable: true }
}

export function evenIfEmpty<T>(member: Member<T, false>): Member<T, false> {
  return { ...member, keepsEmpty: true }
}

/** Renders `,"name":value` for each member that is due, so that fragments can be joined in any order. */
export function renderMembers<S extends Shape>(shape: S, values: Values<S>): string {
  let fragment = ''
  const { members, pick } = layoutOf(shape)
  const picked = pick(values)
  for (let at = 0; at < members.length; at++) {
    const member = members[at] as NamedMember
    const value = picked[at]
    if (isDue(member, value)) fragment += member.lead + renderValue(member, value)
  }
  return fragment
}

type NamedMember = Member & { readonly lead: string }

/** A shape, arranged for the hottest loop of a write. */
interface Layout {
  /** Each has every property, so that the engine sees one kind of object. */
  readonly members: readonly NamedMember[]
  /** Their values. */
  pick(values: object): unknown[]
}

const layouts = new WeakMap<Shape, Layout>()

function layoutOf(shape: Shape): Layout {
  let layout = layouts.get(shape)
  if (!layout) {
    const members = Object.entries(shape).map(([name, member]) => {
      const { type, format, required, nullable, keepsEmpty, items, shape } = member
      return { lead: `,"${name}":`, type, format, required, nullable, keepsEmpty, items, shape }
    })
    layout = { members, pick: picker(Object.keys(shape)) }
    layouts.set(shape, layout)
  }
  return layout
}

/** Closes fragments, the first of which is not empty, into one record. */
export function joinMembers<T>(fragments: string): Json<T> {
  return `{${fragments.slice(1)}}` as Json<T>
}

export function render<S extends Shape>(shape: S, values: Values<S>): Json<RecordOf<S>> {
  return joinMembers(renderMembers(shape, values))
}

function isDue(member: Member, value: unknown): boolean {
  if (value === undefined || value === null) return member.nullable === true
  if (member.required || member.keepsEmpty) return true
  if (member.type === 'array') return (value as string | unknown[]).length > 0 && value !== '[]'
  return member.type === 'object' ? value !== '{}' : Boolean(value)
}

/** Most members need no escape, and a scan that shows it costs a fraction of `JSON.stringify`. */
function quote(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`
}

function renderValue(member: Member, value: unknown): string {
  if (value === undefined || value === null) return 'null'
  if (member.type === 'boolean') return value ? 'true' : 'false'
  if (member.format === 'date-time') return quote(formatInstant(value as string))
  if (member.type === 'string' && typeof value === 'string') return quote(value)
  if (member.type !== 'array' && member.type !== 'object') return JSON.stringify(value)
  if (typeof value === 'string') return value
  const { items, shape } = member
  if (items) return `[${(value as unknown[]).map((item) => renderValue(items, item)).join(',')}]`
  return shape ? render(shape, value as JsonObject) : JSON.stringify(value)
}
