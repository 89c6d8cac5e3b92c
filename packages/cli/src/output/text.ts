// Controls, and the marks that reorder what a terminal shows.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Text that cannot steer a terminal. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNSAFE, (found) => ('\n\t'.includes(found) ? found : escaped(found)))
}

/** The same, for a cell of a table or a line of a list. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]+/g, ' ')
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}
