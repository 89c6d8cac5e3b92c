// Method calls that go straight to the dispatcher, as those of the library and of a local command do.
import { hash } from 'node:crypto'
import { canonicalJson, isJsonObject, type JsonObject, parseJson } from '@strand/common'
import { type Call, type Door, parseAnswer, requestRules } from '@strand/contract'
import { wholeText } from '@strand/core'
import type { Caller } from './caller.ts'
import { dispatch } from './dispatch.ts'
import type { Events } from './handlers/handler.ts'
import { copyAsJson } from './input/copy.ts'
import { checkParameter } from './input/parameters.ts'
import { unknownName, wrongKind } from './input/refusals.ts'

/** The largest body of any operation. */
export const MAX_INPUT_BYTES = 4 * 2 ** 20

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** It takes no more in one call than a server would. */
export function doorInProcess(caller: Caller): Door {
  return {
    request: async (call) => request(call, inputOf(call, requestRules[call.id].body?.maxBytes), caller),
    async *stream(call) {
      yield* itemsOf(call, dispatch(call.id, inputOf(call), caller))
    },
  }
}

/** The key and the input as one object. Take it at the call, so that later changes to the arguments have no effect. */
export function inputOf({ operation, key, input }: Call, maxBytes: number = MAX_INPUT_BYTES): JsonObject {
  const copy = copyAsJson(input, maxBytes)
  if (!isJsonObject(copy)) throw wrongKind('input', 'an object', input)
  if (!operation.key) return copy
  if (operation.key in copy) throw unknownName('member', [operation.key])
  return Object.assign(copy, { [operation.key]: key })
}

/** `closed` ends a wait, as the call's own signal does. */
export async function request(
  call: Call,
  input: JsonObject,
  caller: Caller,
  closed?: AbortSignal,
): Promise<unknown> {
  const { signal, wait = 0 } = call.options
  signal?.throwIfAborted()
  // A member that follows a spread is many times slower to add.
  const runOptions = Object.assign({}, caller.runOptions, { signal, idempotency: idempotencyOf(call, input) })
  const patience =
    wait > 0
      ? {
          ms: Math.min(wait * 1000, LONGEST_TIMER_MS),
          begin: () => eitherOf(signal, closed),
          isStillThere: async () => !closed?.aborted,
        }
      : undefined
  const reply = await dispatch(call.id, input, Object.assign({}, caller, { runOptions, patience }))
  return parseAnswer(call, await wholeText(reply as string | AsyncIterable<string>))
}

/** The items of a stream that `dispatch` has opened. It ends quietly once `closed` aborts. */
export async function* itemsOf(
  { options: { signal, onOpen, onProgress } }: Pick<Call, 'options'>,
  opening: Promise<unknown>,
  closed?: AbortSignal,
): AsyncGenerator<unknown, void> {
  const reply = (await opening) as Events | AsyncIterable<string>
  const stop = eitherOf(signal, closed)
  try {
    onOpen?.()
    for await (const { id, event, data } of typeof reply === 'function'
      ? eventsOf(reply, stop)
      : linesOf(reply)) {
      if (stop.aborted) break
      if (event) onProgress?.(String(id))
      else yield parseJson(data)
    }
  } catch (error) {
    // Closing may cut a read short.
    if (!stop.aborted) throw error
  }
  signal?.throwIfAborted()
}

type Item = { id?: string | number; event?: string; data: string }

async function* eventsOf(events: Events, signal: AbortSignal): AsyncIterable<Item> {
  if (!signal.aborted) for await (const batch of events(signal)) yield* batch
}

/** Each chunk holds whole lines. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<Item> {
  for await (const chunk of chunks) for (const data of chunk.split('\n')) if (data) yield { data }
}

function eitherOf(...signals: (AbortSignal | undefined)[]): AbortSignal {
  return AbortSignal.any(signals.filter((signal) => signal !== undefined))
}

function idempotencyOf(
  { id, options }: Call,
  input: JsonObject,
): { key: string; fingerprint: string } | undefined {
  if (options.idempotencyKey === undefined) return undefined
  const parameter = requestRules[id].parameters.find(({ name }) => name === 'Idempotency-Key')
  const key = parameter && checkParameter(parameter, options.idempotencyKey)
  return typeof key === 'string'
    ? { key, fingerprint: hash('sha256', `${id}\n${canonicalJson(input)}`, 'base64url') }
    : undefined
}
