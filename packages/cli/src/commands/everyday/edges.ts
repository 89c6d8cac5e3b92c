import type { Context } from '../../context.ts'
import { CommandError } from '../../failure.ts'
import { findId } from '../../ids.ts'

/** The wire takes any name, so a misspelt `blocks` would be stored and block nothing. */
const EDGE_TYPES = (
  'blocks parent-child conditional-blocks waits-for related discovered-from replies-to relates-to duplicates ' +
  'supersedes authored-by assigned-to approved-by attests tracks until caused-by validates delegated-from'
).split(' ')

export function knownEdgeType(type: string): string {
  if (EDGE_TYPES.includes(type)) return type
  throw new CommandError('invalid_argument', `"${type}" is not a type of dependency`, {
    hint: `Use one of ${EDGE_TYPES.join(', ')}.`,
  })
}

/** An edge may point outside the workspace. Whether an unknown id does is for the server to say. */
export async function resolveTarget(context: Context, text: string): Promise<string> {
  if (text.startsWith('external:')) return text
  if (!text.includes('-')) return context.resolveId(text)
  return (await findId(await context.client(), text)) ?? text
}
