/** Lists an object's values under these names. Compiled, since a lookup by a name in a variable is many times slower. */
export function picker(names: readonly string[]): (values: object) => unknown[] {
  const values = names.map((name) => `values[${JSON.stringify(name)}]`)
  return new Function('values', `return [${values}]`) as (values: object) => unknown[]
}

/** Copies these members of an object into a new one, compiled for the same reason. */
export function copier(names: readonly string[]): (values: object) => object {
  const members = names.map((name) => JSON.stringify(name)).map((name) => `${name}: values[${name}]`)
  return new Function('values', `return { ${members} }`) as (values: object) => object
}
