import type { JSX } from 'preact'
import { changedFields, type Draft, draftOf, FIELD_NAMES } from './draft.ts'
import type { Guard } from './use-guard.ts'

export function Conflict({
  guard: { opened, conflict },
  edits = {},
}: {
  guard: Guard
  edits?: Partial<Draft>
}): JSX.Element | null {
  if (!opened || !conflict) return null
  const [before, after] = [draftOf(opened), draftOf(conflict)]
  const fields = changedFields(before, after)
  return (
    <div class="notice conflict" role="alert" key={conflict.revision} ref={reveal}>
      <p>
        <strong>Someone changed this issue meanwhile.</strong> Nothing was saved, and what you typed is kept.
      </p>
      {fields.length === 0 && <p>The change is to a field that is not shown here.</p>}
      <dl>
        {fields.map((field) => (
          <div key={field}>
            <dt>
              {FIELD_NAMES[field]}
              {field in edits && field !== 'labels' && <em>Yours will replace it</em>}
            </dt>
            <Difference before={before[field]} after={after[field]} />
          </div>
        ))}
      </dl>
    </div>
  )
}

/** Leaves out the lines with which both versions begin and end. */
function Difference({ before, after }: { before: string; after: string }): JSX.Element {
  const [old, fresh] = [before.split('\n'), after.split('\n')]
  const shared = Math.min(old.length, fresh.length)
  let [head, tail] = [0, 0]
  while (head < shared && old[head] === fresh[head]) head++
  while (head + tail < shared && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++
  const [removed, added] = [old, fresh].map((lines) => lines.slice(head, lines.length - tail).join('\n'))
  return (
    <dd>
      {removed && <del>{removed}</del>}
      {added && <ins>{added}</ins>}
    </dd>
  )
}

function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' })
}
