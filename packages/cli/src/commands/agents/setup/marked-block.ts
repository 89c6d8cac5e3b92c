import { CommandError } from '../../../failure.ts'

const BEGIN = '<!-- BEGIN STRAND -->'
const END = '<!-- END STRAND -->'

// Alone on its line, so that prose may mention a marker.
const MARKER = new RegExp(`(?<=^\\uFEFF?[ \\t]*)(?:${BEGIN}|${END})(?=[ \\t]*$)`, 'gm')

export function lineEndingOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n'
}

/** Puts `content` between the markers, or in a new block at the end. Every other character stays. */
export function withMarkedBlock(file: string, text: string, content: string): string {
  const ending = lineEndingOf(text)
  const block = [BEGIN, ...content.split('\n'), END].join(ending)
  const [begin, end, extra] = text.matchAll(MARKER)
  if (!begin) {
    const gap = text.trim() === '' ? '' : ending.repeat(text.endsWith(ending) ? 1 : 2)
    return text + gap + block + ending
  }
  if (begin[0] !== BEGIN || end?.[0] !== END || extra) {
    throw new CommandError(
      'invalid_argument',
      `${file} must have one ${BEGIN} line and then one ${END} line`,
      {
        hint: 'Nothing was written. Correct or remove the markers, and run it again.',
      },
    )
  }
  return text.slice(0, begin.index) + block + text.slice(end.index + END.length)
}
