import type { Dialect } from '../engine.ts'

export function cheapCommits(dialect: Dialect): string[] {
  return [
    `alter table workspace add column last_commit ${dialect.textType} not null default ''`,
    ...dialect.quickenTriggers([
      'issues',
      'labels',
      'edges',
      'comments',
      'settings',
      'memories',
      'audit_events',
    ]),
    ...logsInCommitOrder(dialect),
  ]
}

/** Makes a group's writes append to the logs, where each had a page of its own to rewrite. */
function logsInCommitOrder(dialect: Dialect): string[] {
  return [
    'alter table activity add column filed smallint not null default 1',
    'drop index activity_by_family',
    'create index activity_by_family on activity (family, at, "sequence") where filed = 1',
    'create index activity_unfiled on activity (at, "sequence") where filed = 0',
    ...(dialect.commitsWholePages ? historyBySeq(dialect) : []),
  ]
}

function historyBySeq({ textType: text, bigIntegerType: big }: Dialect): string[] {
  return [
    'alter table history rename to history_of_format_two',
    `create table history (
      issue_id ${text} not null, seq ${big} primary key, changes_text smallint not null default 0,
      event_type ${text} not null, actor ${text} not null, created_at ${text} not null,
      transaction_id ${text} not null, comment ${text}, new_value ${text}, old_value ${text},
      details ${text}, updated_before ${text})`,
    'insert into history select * from history_of_format_two order by seq',
    'drop table history_of_format_two',
    'create index history_by_issue on history (issue_id, seq)',
  ]
}
