import { useLayoutEffect, useMemo } from 'preact/hooks'
import type { Deck } from '../live/deck.ts'

/** When more cards than this move at once, motion is only noise, so they just appear. */
const FLOOD = 6
const MAX_FLIGHTS = 4
const FLIGHT = { duration: 520, easing: 'cubic-bezier(0.3, 0, 0.1, 1)' }
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

let inFlight = 0

export function cardElement(id: string): HTMLElement | null {
  return document.querySelector(`.board .card[data-id="${CSS.escape(id)}"]`)
}

export function isCalm(moved: Deck['moved']): boolean {
  return moved.length <= FLOOD
}

/** Shows each card that changed lane crossing the board. A copy flies, because a lane clips its content. */
export function useFlights({ moved, cards }: Deck): void {
  const calm = isCalm(moved)
  // Measured while rendering, when the page still shows the old places.
  const departures = useMemo(() => {
    const room = calm && !reducedMotion.matches ? MAX_FLIGHTS - inFlight : 0
    const elements = room > 0 ? moved.flatMap((id) => cardElement(id) ?? []).slice(0, room) : []
    return elements.map((element) => ({ element, from: element.getBoundingClientRect() }))
  }, [moved])

  useLayoutEffect(() => {
    for (const { element, from } of departures) {
      const id = element.dataset.id ?? ''
      const lane = document.querySelector(`.lane[data-lane="${cards.get(id)?.lane}"]`)
      if (lane) fly(element, from, cardElement(id), lane)
    }
    if (calm) for (const id of moved) cardElement(id)?.classList.add('arrived')
  }, [departures])
}

function fly(old: HTMLElement, from: DOMRect, arrival: HTMLElement | null, lane: Element): void {
  const to = (arrival ?? lane).getBoundingClientRect()
  if (from.width === 0 || to.width === 0) return
  const ghost = (arrival ?? old).cloneNode(true) as HTMLElement
  Object.assign(ghost, { className: 'card ghost', inert: true })
  Object.assign(ghost.style, { width: `${from.width}px`, height: `${from.height}px` })
  document.body.append(ghost)
  inFlight++
  arrival?.animate({ opacity: [0, 0] }, FLIGHT)
  const path = { translate: [from, to].map(({ x, y }) => `${x}px ${y}px`), opacity: [1, arrival ? 1 : 0] }
  ghost.animate(path, FLIGHT).onfinish = () => {
    ghost.remove()
    inFlight--
  }
}
