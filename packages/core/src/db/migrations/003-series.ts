import type { Dialect } from '../engine.ts'

/** Where the logs keep their long texts. See transactions/series. */
export function series({ textType: text, bigIntegerType: big }: Dialect): string[] {
  return [
    `create table series (
      id ${big} primary key,
      "log" ${text} not null,
      issue_id ${text} not null,
      subject ${big} not null,
      last_use ${big} not null)`,
    'create index series_by_subject on series (issue_id, subject, id)',
    'create index series_by_last_use on series ("log", last_use)',
    `create table pieces (
      series ${big} not null references series on delete cascade,
      place integer not null,
      body ${text} not null,
      primary key (series, place))`,
  ]
}
