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
            <dd>
              {before[field] && <del>{before[field]}</del>}
              <ins>{after[field] || '(empty)'}</ins>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' })
}
