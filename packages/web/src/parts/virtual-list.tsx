import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

interface VirtualListProps<Item> {
  items: readonly Item[]
  rowHeight: number
  keyOf(item: Item): string
  /** The index of a row that stays in the page when out of sight, so that it can hold the focus. */
  keep?: number
  children(item: Item, index: number): ComponentChildren
}

const OVERSCAN = 3

/** Renders only the rows in sight. Once it is scrolled, they hold still while rows come and go above them. */
export function VirtualList<Item>(props: VirtualListProps<Item>): JSX.Element {
  const { items, rowHeight, keyOf, keep = -1, children } = props
  const scroller = useRef<HTMLDivElement>(null)
  const [height, setHeight] = useState(innerHeight)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0))
    if (scroller.current) observer.observe(scroller.current)
    return () => observer.disconnect()
  }, [])

  const view = useRef({ items, top: 0 }).current
  const [, redraw] = useState(0)
  const shift = view.top > 0 && view.items !== items ? shiftOf(view.items, items, view.top, keyOf) : 0
  Object.assign(view, { items, top: view.top + shift })
  useLayoutEffect(() => {
    if (shift !== 0) scroller.current?.scrollBy(0, shift * rowHeight)
  })
  const follow = ({ scrollTop }: Element): void => {
    const top = Math.floor(scrollTop / rowHeight)
    if (top === view.top) return
    view.top = top
    redraw((count) => count + 1)
  }

  const first = Math.max(0, view.top - OVERSCAN)
  const end = Math.min(items.length, view.top + Math.ceil(height / rowHeight) + OVERSCAN)
  const indexes = Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset)
  if (keep >= 0 && keep < first) indexes.unshift(keep)
  else if (keep >= end) indexes.push(keep)

  return (
    <div
      class="virtual"
      ref={scroller}
      data-scrolled={view.top > 0}
      onScroll={(event) => follow(event.currentTarget)}
    >
      <ul style={{ height: `${items.length * rowHeight}px`, '--row': `${rowHeight}px` }}>
        {indexes.map((index) => {
          const item = items[index] as Item
          return (
            <li
              key={keyOf(item)}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ translate: `0 ${index * rowHeight}px` }}
            >
              {children(item, index)}
            </li>
          )
        })}
      </ul>
    </div>
  )
}

/** How far the rows at `top` have moved. It is the median of three, since any one may have gone elsewhere. */
function shiftOf<Item>(
  before: readonly Item[],
  after: readonly Item[],
  top: number,
  keyOf: (item: Item) => string,
): number {
  const shifts = before.slice(top, top + 3).flatMap((item, offset) => {
    const key = keyOf(item)
    const index = after.findIndex((other) => keyOf(other) === key)
    return index < 0 ? [] : [index - top - offset]
  })
  return shifts.sort((a, b) => a - b)[shifts.length >> 1] ?? 0
}
