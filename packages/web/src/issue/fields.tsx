import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { valuesOf } from '../board/filter.ts'
import { workspace } from '../live/connection.ts'
import { type Draft, FIELD_NAMES, type Field, TEXT_FIELDS } from './draft.ts'

const TYPES = ['task', 'bug', 'feature', 'epic', 'chore']
const STATUSES = ['open', 'in_progress', 'blocked', 'deferred']
const PRIORITIES = ['Critical', 'High', 'Normal', 'Low', 'Backlog']

interface FieldsProps {
  draft: Draft
  onEdit(field: Field, value: string): void
}

export function Fields({ draft, onEdit }: FieldsProps): JSX.Element {
  const [types] = useState(() => [...TYPES, ...valuesOf('type', workspace.peek()?.deck.cards.values() ?? [])])
  const [hasMore] = useState(() => TEXT_FIELDS.slice(1).some((field) => draft[field]))
  const bind = (field: Field): object => ({
    value: draft[field],
    'aria-label': FIELD_NAMES[field],
    onInput: (event: Event) => onEdit(field, (event.currentTarget as HTMLInputElement).value),
  })
  const choice = (field: Field, values: string[]): JSX.Element => (
    <label>
      {FIELD_NAMES[field]}
      <select {...bind(field)}>
        {[...new Set([...values, draft[field]])].map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  )
  const text = (field: Field): JSX.Element => (
    <label key={field}>
      {FIELD_NAMES[field]}
      <textarea {...bind(field)} placeholder="Markdown" />
    </label>
  )
  return (
    <>
      <label>
        Title
        <input {...bind('title')} required ref={focus} />
      </label>
      <div class="field-row">
        {choice('issue_type', types)}
        <label>
          Priority
          <select {...bind('priority')}>
            {PRIORITIES.map((name, value) => (
              <option key={name} value={value}>{`P${value} ${name}`}</option>
            ))}
          </select>
        </label>
        {choice('status', STATUSES)}
        <label>
          Assignee
          <input {...bind('assignee')} />
        </label>
      </div>
      <label>
        Labels
        <input {...bind('labels')} placeholder="Separated by commas" />
      </label>
      {text('description')}
      <details open={hasMore}>
        <summary>Design, acceptance criteria and notes</summary>
        <div class="form">{TEXT_FIELDS.slice(1).map(text)}</div>
      </details>
    </>
  )
}

function focus(input: HTMLElement | null): void {
  input?.focus()
}
