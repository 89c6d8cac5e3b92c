// The only place that knows a revision has two spellings: an integer, or a decimal string.
import { type ErrorFacts, ExactNumber } from '@strand/core'
import { visit } from 'jsonc-parser'
import { parseInt64 } from '../request/int64.ts'
import type { Exchange } from './exchange.ts'

export function asksForRevisionStrings(exchange: Exchange): boolean {
  return Number(exchange.header('bd-wire-revision')) >= 2
}

/** Reads `expected_version` in either spelling. Gives nothing for a value that is no int64. */
export function readGuard(value: unknown): number | bigint | undefined {
  const isScalar = typeof value === 'string' || typeof value === 'number' || value instanceof ExactNumber
  return isScalar ? parseInt64(String(value)) : undefined
}

/** The guard that a refusal echoes, spelled as the revisions in this request's answers are. */
export function spellGuard(guard: ErrorFacts[string], asString: boolean): string | bigint | undefined {
  if (guard === undefined) return undefined
  return asString ? String(guard) : BigInt(guard)
}

/** Quotes the revisions at the given paths and leaves every other byte alone, look-alikes in metadata too. */
export function quoteRevisions(json: string, paths: readonly string[]): string {
  let quoted = ''
  let copied = 0
  let member = ''
  visit(json, {
    onObjectProperty: (name) => {
      member = name
    },
    onLiteralValue: (value: unknown, offset, length, _line, _column, getPath) => {
      if (member !== 'revision' || typeof value !== 'number') return
      const path = getPath().map((step) => (typeof step === 'number' ? '*' : step))
      if (!paths.includes(path.join('.'))) return
      quoted += `${json.slice(copied, offset)}"${json.slice(offset, offset + length)}"`
      copied = offset + length
    },
  })
  return quoted + json.slice(copied)
}
