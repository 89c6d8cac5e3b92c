import { stringifyJson } from '@strand/client'

const SCHEMA_VERSION = 1

/** As bd prints it: indented, an object with `schema_version`, an array bare, or either in an envelope. */
export function jsonDocument(value: unknown): string {
  if (process.env.BD_JSON_ENVELOPE === '1')
    return stringifyJson({ schema_version: SCHEMA_VERSION, data: value }, 2)
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value)
  return stringifyJson(isObject ? { ...value, schema_version: SCHEMA_VERSION } : value, 2)
}
