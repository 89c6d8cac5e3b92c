import type { Issue, Schemas } from '@strand/client'

export const TEXT_FIELDS = ['description', 'design', 'acceptance_criteria', 'notes'] as const

export const FIELD_NAMES = {
  title: 'Title',
  status: 'Status',
  issue_type: 'Type',
  priority: 'Priority',
  assignee: 'Assignee',
  labels: 'Labels',
  description: 'Description',
  design: 'Design',
  acceptance_criteria: 'Acceptance criteria',
  notes: 'Notes',
} as const

export type Field = keyof typeof FIELD_NAMES

/** An issue as a form holds it. */
export type Draft = Record<Field, string>

const FIELDS = Object.keys(FIELD_NAMES) as Field[]

export function draftOf(issue: Partial<Pick<Issue, Field>>): Draft {
  const texts = Object.fromEntries(FIELDS.map((field) => [field, String(issue[field] ?? '')])) as Draft
  return { ...texts, labels: issue.labels?.join(', ') ?? '' }
}

export function changedFields(before: Draft, after: Draft): Field[] {
  return FIELDS.filter((field) => before[field] !== after[field])
}

export function splitLabels(text: string): string[] {
  return text
    .split(',')
    .map((label) => label.trim())
    .filter(Boolean)
}

/** Only what the person changed. Labels go as additions and removals, so that they merge with anyone else's. */
export function patchFor(before: Draft, edits: Partial<Draft>): Schemas['IssuePatchBody'] {
  const { priority, labels, ...texts } = edits
  const [had, wanted] = [splitLabels(before.labels), splitLabels(labels ?? before.labels)]
  const add_labels = wanted.filter((label) => !had.includes(label))
  const remove_labels = had.filter((label) => !wanted.includes(label))
  return {
    ...texts,
    ...(priority !== undefined && { priority: Number(priority) }),
    ...(add_labels.length > 0 && { add_labels }),
    ...(remove_labels.length > 0 && { remove_labels }),
  }
}
