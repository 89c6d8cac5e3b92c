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

/** Renders only the rows in sight. A row whose index changes slides to its new place. */
export function VirtualList<Item>({
  items,
  rowHeight,
  keyOf,
  keep = -1,
  children,
}: VirtualListProps<Item>): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  const [height, setHeight] = useState(innerHeight)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0))
    if (scroller.current) observer.observe(scroller.current)
    return () => observer.disconnect()
  }, [])

  const first = Math.max(0, top - OVERSCAN)
  const end = Math.min(items.length, top + Math.ceil(height / rowHeight) + OVERSCAN)
  const indexes = Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset)
  if (keep >= 0 && keep < first) indexes.unshift(keep)
  else if (keep >= end) indexes.push(keep)

  return (
    <div
      class="virtual"
      ref={scroller}
      onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / rowHeight))}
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
