import DOMPurify from 'dompurify'
import { Marked } from 'marked'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Longer text is shown as it is, because some Markdown takes quadratic time to parse. */
const MAX_MARKDOWN_LENGTH = 50_000

const marked = new Marked({
  breaks: true,
  // `undefined` means no such token here, and `false` leaves it to the library.
  tokenizer: {
    // So `<div>` in an issue reads as it was typed.
    html: () => undefined,
    tag: () => undefined,
    // One tilde means "about", as in "~5 ms to ~9 ms".
    del: (text) => (text.startsWith('~~') ? false : undefined),
  },
  renderer: {
    // Loading an image would tell its host who is reading.
    image(image) {
      const text = image.text || image.href
      return this.link({ ...image, type: 'link', tokens: [{ type: 'text', raw: text, text }] })
    },
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
  },
})

const ALLOWED = {
  ALLOWED_TAGS:
    'a blockquote br code del em h1 h2 h3 h4 h5 h6 hr li ol p pre strong table tbody td th thead tr ul'.split(
      ' ',
    ),
  ALLOWED_ATTR: ['href', 'title', 'start', 'align'],
  ALLOW_DATA_ATTR: false,
}

function toDom(text: string): Node {
  const plain = Object.assign(document.createElement('pre'), { textContent: text })
  if (text.length > MAX_MARKDOWN_LENGTH) return plain
  try {
    const dom = DOMPurify.sanitize(marked.parse(text, { async: false }), {
      ...ALLOWED,
      RETURN_DOM_FRAGMENT: true,
    })
    if (!dom) return plain
    for (const link of dom.querySelectorAll('a')) {
      if (/^(https?|mailto):/i.test(link.getAttribute('href') ?? ''))
        Object.assign(link, { target: '_blank', rel: 'noreferrer' })
      else link.removeAttribute('href')
    }
    return dom
  } catch {
    // Thousands of nested quotes overflow the parser's stack.
    return plain
  }
}

export function Markdown({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => box.current?.replaceChildren(toDom(text)), [text])
  return <div class="markdown" ref={box} />
}
