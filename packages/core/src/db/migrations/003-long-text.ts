import type { Dialect } from '../engine.ts'

const TEXTS = ['description', 'design', 'acceptance_criteria', 'notes', 'payload']

/** Long texts are stored once, and rendered when they are read. */
export function longText(dialect: Dialect): string[] {
  const members = [
    ...TEXTS.map((name) => `case when ${name} <> '' then ',"${name}":' || ${dialect.jsonQuote}(${name}) end`),
    `case when waiters <> '[]' then ',"waiters":' || waiters end`,
  ]
  return [
    // An edit from outside that awaits its rebuild must still get a new revision there.
    `update issues set fields_json = ''
      where (select needs_rebuild from workspace) = 1 and text_json <> concat(${members.join(', ')})`,
    'alter table issues drop column text_json',
    ...dialect.outsideEditTrigger([...TEXTS, 'waiters']),
  ]
}
