import type { Issue } from '@strand/client'
import type { Card } from '../live/cards.ts'
import { inNumberOrder } from '../parts/order.ts'
import type { Facet, Filter } from '../state/route.ts'

const FACET_VALUES: Record<Facet, (issue: Issue) => readonly string[]> = {
  type: ({ issue_type }) => (issue_type ? [issue_type] : []),
  priority: ({ priority }) => [String(priority)],
  label: ({ labels }) => labels ?? [],
  assignee: ({ assignee }) => (assignee ? [assignee] : []),
}

/** The values in use, in order. */
export function valuesOf(facet: Facet, cards: Iterable<Card>): string[] {
  const values = new Set<string>()
  for (const { issue } of cards) for (const value of FACET_VALUES[facet](issue)) values.add(value)
  return [...values].sort(inNumberOrder)
}

/** Remembers its verdicts, so that a commit costs a search of only the cards that it changed. */
export function matcherFor(filter: Filter): (card: Card) => boolean {
  const facets = (Object.keys(FACET_VALUES) as Facet[]).filter((facet) => filter[facet])
  const words = (filter.q.match(/\S+/g) ?? []).map(
    (word) => new RegExp(word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'i'),
  )
  const judge = ({ issue, stranded }: Card): boolean => {
    if (filter.stranded && !stranded) return false
    if (!facets.every((facet) => FACET_VALUES[facet](issue).includes(filter[facet]))) return false
    const texts = [issue.id, issue.title, issue.assignee, issue.labels?.join(' '), issue.description]
    return words.every((word) => texts.some((text) => text && word.test(text)))
  }
  const verdicts = new WeakMap<Card, boolean>()
  return (card) => {
    let verdict = verdicts.get(card)
    if (verdict === undefined) {
      verdict = judge(card)
      verdicts.set(card, verdict)
    }
    return verdict
  }
}
