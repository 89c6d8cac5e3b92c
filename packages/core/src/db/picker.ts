/** Lists an object's values under these names. Compiled, since a lookup by a name in a variable is many times slower. */
export function picker(names: readonly string[]): (values: object) => unknown[] {
  const values = names.map((name) => `values[${JSON.stringify(name)}]`)
  return new Function('values', `return [${values}]`) as (values: object) => unknown[]
}
