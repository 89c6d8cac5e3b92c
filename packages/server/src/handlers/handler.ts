import type { HeadersOf, InputOf, OperationId, operationTable, ResponseOf } from '@strand/contract'
import type { Answer, Operation } from '@strand/core'
import type { Call } from '../edge/call.ts'

type Result<Id extends OperationId> = (typeof operationTable)[Id]['mediaType'] extends 'application/json'
  ? Answer<ResponseOf<Id>>
  : string | AsyncIterable<string>

/** Gets input that has passed the spec's checks, and refuses by throwing. */
export type Handler<Id extends OperationId> = (
  input: InputOf<Id> & object,
  call: Call & { headers: HeadersOf<Id> },
) => Promise<Result<Id>>

/** Some of the server's handlers, such as those of one subject. */
export type Handlers = { readonly [Id in OperationId]?: Handler<Id> }

/** Makes it a type error for core not to know a member of the wire, since it would drop that silently. */
type Knowing<Sent, Input> = Record<Exclude<keyof Sent, keyof Input>, 'is not an input of this operation'>

/** The handler that hands its input to an operation of core as it is. */
export function running<Input, Output, Sent extends Input>(
  operation: Operation<Input, Output> & NoInfer<Knowing<Sent, Input>>,
): (input: Sent, call: Call) => Promise<Output> {
  return (input, call) => call.store.run<Input, Output>(operation, input, call.runOptions)
}
