/** A JSON number whose literal a double would not give back, such as `1.0`, `1e400` or 2^63 - 1. */
export class ExactNumber {
  constructor(readonly literal: string) {}

  valueOf(): number {
    return Number(this.literal)
  }

  toString(): string {
    return this.literal
  }

  toJSON(): number {
    return this.valueOf()
  }
}

export type JsonObject = { [key: string]: unknown }

export function isJsonObject(value: unknown): value is JsonObject {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)
  )
}
