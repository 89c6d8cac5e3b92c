export function indexes(): string[] {
  return [
    'drop index unclosed_by_age',
    'drop index unclosed_by_priority',
    'drop index issues_by_age',
    // Listings walk these backwards, since adding to the end of an index rewrites fewer pages than to its start.
    'create index issues_by_age on issues (created_at, id desc, wisp, label_bits)',
    // SQLite rewrites an entry whenever a column of its index's condition is set, and a claim sets `status`.
    'alter table issues add column is_closed smallint not null default 1',
    `update issues set is_closed = 0 where status <> 'closed'`,
    'create index unclosed_by_age on issues (created_at, id desc, label_bits, held_until) where is_closed = 0',
    'create index unclosed_by_priority on issues (priority desc, created_at, id desc, label_bits) where is_closed = 0',
    // Work that goes from open through in progress to closed, with no assignee before its claim, never enters it.
    `create index set_aside on issues (assignee)
      where status <> 'closed' and status <> 'in_progress' and (status <> 'open' or assignee <> '')`,
    'create index outside_changes on changes ("sequence") where outside = 1',
  ]
}
