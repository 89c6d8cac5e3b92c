import type { JSX } from 'preact'
import type { Source } from '../live/cards.ts'
import { IssueLink } from '../parts/issue-link.tsx'
import { inNumberOrder } from '../parts/order.ts'
import { useFirst } from '../parts/use-first.tsx'

const HEADINGS = new Map([
  ['parent-child', ['Parent', 'Children']],
  ['blocks', ['Depends on', 'Blocks']],
  ['waits-for', ['Waits for', 'Awaited by']],
  ['discovered-from', ['Discovered from', 'Led to']],
  ['related', ['Related', 'Related']],
  ['relates-to', ['Related', 'Related']],
])

export function Edges({ id, source }: { id: string; source: Source }): JSX.Element {
  const groups = new Map<string, Set<string>>()
  const add = (heading: string, other: string): unknown =>
    groups.set(heading, (groups.get(heading) ?? new Set<string>()).add(other))
  for (const { type, depends_on_id } of source.dependenciesOf(id))
    add(HEADINGS.get(type)?.[0] ?? type, depends_on_id)
  for (const { type, issue_id } of source.dependentsOf(id))
    add(HEADINGS.get(type)?.[1] ?? `${type} (incoming)`, issue_id)
  return (
    <>
      {[...groups].map(([heading, ids]) => (
        <Group key={heading} heading={heading} ids={[...ids].sort(inNumberOrder)} />
      ))}
    </>
  )
}

function Group({ heading, ids }: { heading: string; ids: string[] }): JSX.Element {
  const [shown, more] = useFirst(ids, 12)
  return (
    <section class="edges">
      <h3>{heading}</h3>
      {shown.map((id) => (
        <IssueLink key={id} id={id} />
      ))}
      {more}
    </section>
  )
}
