/** An object literal with a member per line, so that a change to one operation is a one-line diff. */
export function literal(
  record: Record<string, unknown>,
  print: (value: unknown) => string = JSON.stringify,
): string {
  const lines = Object.entries(record).map(([name, value]) => `  ${name}: ${print(value)},\n`)
  return `{\n${lines.join('')}}`
}
