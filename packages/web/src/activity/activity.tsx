import { type AuditEvent, stringifyJson } from '@strand/client'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { api, isInStep, type Workspace } from '../live/connection.ts'
import { Actor } from '../parts/badges.tsx'
import { IssueLink } from '../parts/issue-link.tsx'
import { Failure } from '../parts/modal.tsx'
import { Ago } from '../parts/time.tsx'
import { VirtualList } from '../parts/virtual-list.tsx'
import { Chart } from './chart.tsx'
import type { Transaction } from './transactions.ts'
import { auditKey, useAuditEvents } from './use-audit.ts'

type Moment = Transaction | { key: string; at: number; event: AuditEvent; actor?: string }

export function Activity({ workspace: { deck, log } }: { workspace: Workspace }): JSX.Element {
  // A new object even after a success, so that the rows which were read are drawn.
  const [{ error }, setOutcome] = useState<{ error?: unknown }>({})
  const inStep = isInStep()
  useEffect(() => {
    if (inStep)
      log.readEarlier(api()).then(
        () => setOutcome({}),
        (error) => setOutcome({ error }),
      )
  }, [log, inStep])
  const actors = new Map(log.transactions.map(({ key, actor }) => [key, actor]))
  const audited = useAuditEvents().map((event): Moment => {
    const actor =
      typeof event.fields.actor === 'string' ? event.fields.actor : actors.get(event.transaction_id)
    return { key: auditKey(event), at: Date.parse(event.at), event, actor }
  })
  const moments = [...log.transactions, ...audited].sort((a, b) => a.at - b.at).reverse()
  return (
    <div class="activity">
      <Chart deck={deck} />
      <section class="timeline" aria-label="Timeline">
        <h2>Timeline</h2>
        <Failure error={error} />
        {moments.length === 0 ? (
          <p class="empty">Commits and audit events appear here as they land.</p>
        ) : (
          <VirtualList items={moments} rowHeight={56} keyOf={(moment) => moment.key}>
            {(moment) => <Row moment={moment} />}
          </VirtualList>
        )}
      </section>
    </div>
  )
}

function Row({ moment }: { moment: Moment }): JSX.Element {
  const { verb, subject, detail } =
    'event' in moment ? describeEvent(moment.event) : describeTransaction(moment)
  return (
    <div class="moment">
      <span class="who">{moment.actor && <Actor name={moment.actor} />}</span>
      <span class="verb clip" data-verb={verb}>
        {verb}
      </span>
      <span class="subject">
        {subject}
        {detail && (
          <span class="hint clip" title={detail}>
            {detail}
          </span>
        )}
      </span>
      <Ago at={moment.at} />
    </div>
  )
}

interface Description {
  verb: string
  subject: JSX.Element
  detail: string
}

const MAX_DETAIL_LENGTH = 300

function describeTransaction({ steps, command, partial }: Transaction): Description {
  const [first, ...rest] = steps.slice(0, 4)
  if (!first) return { verb: 'ran', subject: <span class="id">{command}</span>, detail: '' }
  const more =
    steps.length > 4 && `and ${partial ? 'at least ' : ''}${(steps.length - 4).toLocaleString()} more`
  const details = [
    first.detail?.slice(0, MAX_DETAIL_LENGTH),
    ...rest.map(({ verb, id }) => `${verb} ${id}`),
    more,
  ]
  return {
    verb: first.verb,
    subject: <IssueLink id={first.id} />,
    detail: details.filter(Boolean).join(' · '),
  }
}

function describeEvent({ stream, name, fields }: AuditEvent): Description {
  const { actor: _, ...rest } = fields
  const pairs = Object.entries(rest).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : stringifyJson(value)}`,
  )
  const subject = (
    <span class="issue-link">
      <span class="id">{stream}</span>
      <span class="clip">{name}</span>
    </span>
  )
  return { verb: 'audit', subject, detail: pairs.join(' · ').slice(0, MAX_DETAIL_LENGTH) }
}
