import type { OperationId } from '@strand/contract'
import { requireInputAllowed, requireOperationAllowed } from './access.ts'
import type { Caller } from './caller.ts'
import type { Handler, Handlers, Reply } from './handlers/handler.ts'
import { handlers } from './handlers/index.ts'
import { checkInput } from './input/check.ts'

/** `input` is the path's, the query's and the body's members as one object. It refuses by rejecting. */
export type Dispatch = <Id extends OperationId>(id: Id, input: unknown, caller: Caller) => Promise<Reply<Id>>

/** Checks a call against the spec and the caller's token, and runs it. Every door comes through here. */
export const dispatch: Dispatch = dispatcherOver(handlers)

export function dispatcherOver(table: Required<Handlers>): Dispatch {
  return async <Id extends OperationId>(id: Id, input: unknown, caller: Caller) => {
    const token = caller.runOptions?.token
    if (token) requireOperationAllowed(id, token)
    const checked = checkInput(id, input, caller)
    if (token) requireInputAllowed(id, checked, token)
    return await (table[id] as Handler<Id>)(checked, caller)
  }
}
