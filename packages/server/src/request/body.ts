import type { Shape, Validator } from '@strand/contract'
import { isJsonObject, parseJson } from '@strand/core'
import type { Exchange } from '../edge/exchange.ts'
import { invalidValue, Refusal } from '../edge/problem.ts'
import { explainSchemaError } from './schema-error.ts'
import { conformToShape } from './shape.ts'

const JSON_MEDIA_TYPE = /^application\/json[ \t]*(?:;|$)/i
const utf8 = new TextDecoder('utf-8', { fatal: true })

function invalidBody(problem: string): Refusal {
  return new Refusal('invalid_argument', `The request body ${problem}`)
}

export async function readBody(exchange: Exchange, maxBytes: number): Promise<Uint8Array> {
  // A browser may send other types to any origin without asking first.
  if (!JSON_MEDIA_TYPE.test(exchange.header('content-type') ?? '')) {
    throw invalidValue('Content-Type', 'must be application/json')
  }
  let bytes: Uint8Array | undefined
  try {
    const isAnnouncedTooLarge = Number(exchange.header('content-length')) > maxBytes
    if (!isAnnouncedTooLarge) bytes = await exchange.readBody(maxBytes)
  } catch {
    throw invalidBody('was cut off')
  }
  if (!bytes) throw invalidBody(`is larger than this operation's limit of ${maxBytes} bytes`)
  return bytes
}

export function decodeBody(bytes: Uint8Array, shape: Shape, validate: Validator | undefined): object {
  if (bytes.length === 0) throw invalidBody('is empty')
  const body = parseJson(decodeText(bytes))
  if (!isJsonObject(body)) throw invalidBody('must be a JSON object')

  conformToShape(body, shape)
  const error = validate?.(body) ? undefined : validate?.errors?.[0]
  if (error) throw explainSchemaError(error, body)
  return body
}

function decodeText(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes)
  } catch {
    throw invalidBody('is not valid UTF-8')
  }
}
