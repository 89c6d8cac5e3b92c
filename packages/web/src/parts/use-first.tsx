import type { JSX } from 'preact'
import { useState } from 'preact/hooks'

/** The start of a list that may be very long, and a button for more of it. */
export function useFirst<Item>(items: readonly Item[], count: number): [Item[], JSX.Element | false] {
  const [limit, setLimit] = useState(count)
  const more = items.length > limit && (
    <button type="button" class="quiet more" onClick={() => setLimit(limit + 100)}>
      Show more ({(items.length - limit).toLocaleString()})
    </button>
  )
  return [items.slice(0, limit), more]
}
