import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { LANES } from '../live/cards.ts'
import type { Lanes } from '../live/deck.ts'
import { useKeys } from '../shell/keys.ts'
import { navigate, route } from '../state/route.ts'
import { cardElement } from './flights.ts'

const STEPS = new Map<string, [across: number, down: number]>([
  ['h', [-1, 0]],
  ['l', [1, 0]],
  ['k', [0, -1]],
  ['j', [0, 1]],
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
])

/** The card that the keyboard is on. */
export function useCursor(lanes: Lanes): [id: string, set: (id: string) => void] {
  const [cursor, setCursor] = useState('')
  const stepped = useRef(false)
  const hadFocus = cursor !== '' && document.activeElement === cardElement(cursor)

  useKeys((event) => {
    const step = STEPS.get(event.key)
    // In the issue panel, the arrows scroll.
    if (!step || (event.key.startsWith('Arrow') && (event.target as Element).closest('.panel'))) return
    event.preventDefault()
    const next = neighbour(lanes, cursor, ...step)
    if (!next) return
    cardElement(next)?.focus()
    stepped.current = true
    setCursor(next)
    if (route.value.issue) navigate({ issue: next }, 'replaceState')
  })

  // A card that changes lane is a new element, and the focus goes with it.
  useLayoutEffect(() => {
    if (stepped.current || hadFocus) cardElement(cursor)?.focus({ preventScroll: !stepped.current })
    stepped.current = false
  })
  // The issue panel narrows the board, which may push the card that opened it out of sight.
  const { issue } = route.value
  useLayoutEffect(
    () => void cardElement(issue)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [issue],
  )
  return [cursor, setCursor]
}

function neighbour(lanes: Lanes, id: string, across: number, down: number): string | undefined {
  const columns = LANES.map((lane) => lanes[lane]).filter((cards) => cards.length > 0)
  for (const [column, cards] of columns.entries()) {
    const row = cards.findIndex(({ issue }) => issue.id === id)
    if (row < 0) continue
    const target = columns[column + across] ?? cards
    return target[Math.max(0, Math.min(row + down, target.length - 1))]?.issue.id
  }
  return columns[0]?.[0]?.issue.id
}
