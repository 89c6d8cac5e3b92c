import { stringifyJson } from '@strand/core'

const SCHEMA_VERSION = 1
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\}|\[\]|[{}[\],:]/g

/** As bd prints it: indented, an object with `schema_version`, an array bare, or either in an envelope. */
export function jsonDocument(value: unknown): string {
  if (process.env.BD_JSON_ENVELOPE === '1') return indent(stringifyJson({ schema_version: SCHEMA_VERSION, data: value }))
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value)
  return indent(stringifyJson(isObject ? { ...value, schema_version: SCHEMA_VERSION } : value))
}

/** Works on the compact text, because `JSON.stringify` cannot write a number that a double would alter. */
function indent(compact: string): string {
  let margin = '\n'
  return compact.replace(TOKEN, (token) => {
    if (token.length > 1) return token
    if (token === ':') return ': '
    if (token === '{' || token === '[') margin += '  '
    if (token !== '}' && token !== ']') return token + margin
    margin = margin.slice(0, -2)
    return margin + token
  })
}
