import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { type Card, LANE_NAMES, LANES, type Lane } from '../live/cards.ts'
import type { Workspace } from '../live/connection.ts'
import { mapLanes } from '../live/deck.ts'
import { LaneIcon } from '../parts/badges.tsx'
import { VirtualList } from '../parts/virtual-list.tsx'
import { FILTERS, route } from '../state/route.ts'
import { BoardCard } from './card.tsx'
import { matcherFor } from './filter.ts'
import { isCalm, useFlights } from './flights.ts'
import { Toolbar } from './toolbar.tsx'
import { useCursor } from './use-cursor.ts'

const ROW_HEIGHT = 112

const WHEN_EMPTY: Partial<Record<Lane, string>> = {
  ready: 'Nothing is waiting to be claimed',
  active: 'Nobody holds a claim',
  blocked: 'Nothing is blocked',
  closed: 'Nothing is closed yet',
}

export function Board({ workspace }: { workspace: Workspace }): JSX.Element {
  const { deck } = workspace
  const terms = FILTERS.map((name) => route.value[name])
  const matches = useMemo(() => (terms.some(Boolean) ? matcherFor(route.value) : undefined), terms)
  const lanes = matches ? mapLanes((lane) => deck.lanes[lane].filter(matches)) : deck.lanes
  // New results start at the top. The lists stay mounted, so a keystroke redraws only the cards that differ.
  useLayoutEffect(() => {
    for (const list of document.querySelectorAll('.lane [data-scrolled="true"]')) list.scrollTo(0, 0)
  }, terms)
  const [cursor, setCursor] = useCursor(lanes)
  // A narrow window shows one lane at a time.
  const [picked, pick] = useState<Lane>('ready')
  const cursorCard = deck.cards.get(cursor)
  useFlights(deck)

  const heading = (lane: Lane): JSX.Element => (
    <>
      <LaneIcon lane={lane} />
      <span class="lane-name">{LANE_NAMES[lane]}</span>
      <span class="count">{lanes[lane].length.toLocaleString()}</span>
    </>
  )
  const pickLane = (lane: Lane): void => {
    setCursor('')
    pick(lane)
  }
  // Most workspaces hold nothing back, and the other lanes can use the room.
  const shown = LANES.filter((lane) => lane !== 'held' || deck.lanes.held.length > 0)
  const front = cursorCard?.lane ?? (shown.includes(picked) ? picked : 'ready')
  return (
    <>
      <Toolbar workspace={workspace} matches={LANES.reduce((sum, lane) => sum + lanes[lane].length, 0)} />
      <div class="lane-tabs">
        {shown.map((lane) => (
          <button
            key={lane}
            type="button"
            class="quiet"
            aria-pressed={lane === front}
            onClick={() => pickLane(lane)}
          >
            {heading(lane)}
          </button>
        ))}
      </div>
      <div
        class="board"
        data-calm={isCalm(deck.moved)}
        onFocusIn={({ target }) => setCursor((target as HTMLElement).dataset.id ?? cursor)}
      >
        {shown.map((lane) => (
          <section
            key={lane}
            class="lane"
            data-lane={lane}
            data-front={lane === front}
            aria-label={LANE_NAMES[lane]}
          >
            <h2>{heading(lane)}</h2>
            {lanes[lane].length === 0 ? (
              <p class="lane-empty">{matches ? 'No matches' : WHEN_EMPTY[lane]}</p>
            ) : (
              <Cards cards={lanes[lane]} cursor={cursorCard?.lane === lane ? cursorCard : undefined} />
            )}
          </section>
        ))}
      </div>
    </>
  )
}

function Cards({ cards, cursor }: { cards: readonly Card[]; cursor?: Card }): JSX.Element {
  const tabStop = cursor ? Math.max(0, cards.indexOf(cursor)) : 0
  return (
    <VirtualList items={cards} rowHeight={ROW_HEIGHT} keyOf={(card) => card.issue.id} keep={tabStop}>
      {(card, index) => <BoardCard card={card} tabStop={index === tabStop} />}
    </VirtualList>
  )
}
