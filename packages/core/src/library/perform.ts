import { invalid } from '../errors.ts'
import { compareAndSetMetadata } from '../issues/compare-and-set.ts'
import { type Answer, readAnswer } from '../json/rendered.ts'
import { stringifyJson } from '../json/stringify.ts'
import type { Operation } from '../store/operation.ts'
import { requireStorableText } from '../text.ts'
import { MAX_INPUT_BYTES, withNativeNumbers } from './json.ts'

/**
 * Runs an operation, alone or in a transaction. `input` is called at once, so that what the caller
 * later does to its arguments has no effect, and its refusal becomes a rejection.
 */
export type Perform = <Input, T>(
  operation: Operation<Input, Answer<T>>,
  input: () => NoInfer<Input>,
) => Promise<T>

export function requireFit<Input>(input: Input): Input {
  requireStorableText(input)
  if (Buffer.byteLength(stringifyJson(input)) > MAX_INPUT_BYTES)
    throw invalid('input', 'is larger than 4 MiB')
  return input
}

export async function resultOf<T>(operation: object, answer: Answer<T>): Promise<T> {
  const result = await readAnswer(answer)
  // A swap compares numbers as text, so `current` must go back as `expected` just as it was spelled.
  return operation === compareAndSetMetadata ? result : withNativeNumbers(result)
}
