import { printable } from './text.ts'

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 } as const

export type Style = keyof typeof CODES

/** Text with a style. Colour travels beside the text, never in it, so that all text can be made printable. */
export interface Styled {
  readonly text: string
  readonly styles: readonly Style[]
  /** A table may shorten it, so that its row fits the terminal. */
  readonly yields?: boolean
}

export type Span = string | Styled

export function styled(text: string, ...styles: Style[]): Styled {
  return { text, styles }
}

export function usesColour(stream: { isTTY?: boolean }): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
}

export function renderSpans(spans: readonly Span[], colour: boolean): string {
  return spans
    .map((span) => {
      if (typeof span === 'string') return printable(span)
      if (!colour || span.styles.length === 0) return printable(span.text)
      return `\x1b[${span.styles.map((style) => CODES[style]).join(';')}m${printable(span.text)}\x1b[0m`
    })
    .join('')
}
