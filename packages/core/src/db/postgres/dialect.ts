import { type FunctionNode, type OperationNode, PostgresQueryCompiler } from 'kysely'
import type { Dialect } from '../engine.ts'

/** Commits are announced here, with the workspace's schema as the payload. */
export const COMMIT_CHANNEL = 'strand_commit'

/** A setting that is `on` in our own transactions. */
export const OWN_WRITE = 'strand.writing'

const IS_FROM_OUTSIDE = `current_setting('${OWN_WRITE}', true) is distinct from 'on'`

/** An index row may have 2,704 bytes. Two names of 255 four-byte characters leave room for this many more. */
const INDEXED_CHARACTERS = 100

class Compiler extends PostgresQueryCompiler {
  protected override visitFunction(node: FunctionNode): void {
    if (node.func === 'indexed_part') {
      this.append('left(')
      this.compileList(node.arguments)
      this.append(`, ${INDEXED_CHARACTERS})`)
      return
    }
    if (node.func === 'beyond_ascii') {
      this.compileList(node.arguments)
      this.append(` ~ '[^[:ascii:]]'`)
      return
    }
    if (node.func === 'json_quote') {
      super.visitFunction({ ...node, func: 'to_json' })
      return
    }
    if (node.func !== 'one_of') {
      super.visitFunction(node.func === 'index_of' ? { ...node, func: 'strpos' } : node)
      return
    }
    const [column, values] = node.arguments as [OperationNode, OperationNode]
    this.visitNode(column)
    this.append(' = any(')
    this.visitNode(values)
    this.append(')')
  }
}

const REPORT_OUTSIDE_WRITE = `
  create function report_outside_write() returns trigger language plpgsql set search_path from current as $$
  begin
    with advanced as (
      update workspace
        set change_head = change_head + 1, needs_rebuild = 1, transaction_id = gen_random_uuid()::text
        where writing = 0
        returning *)
    insert into changes
      (sequence, transaction_id, committed_at, operation, resource_tags, journal_head, journal_count, outside)
      select change_head, transaction_id,
        to_char(clock_timestamp() at time zone 'utc', 'YYYY-MM-DD"T"HH24:MI:SS.US"000Z"'),
        '{"command":"unknown"}', '["*"]', journal_head, 0, 1
      from advanced;
    if found then perform pg_notify('${COMMIT_CHANNEL}', tg_table_schema); end if;
    return null;
  end $$`

const MINT_REVISION = `
  create function mint_revision() returns trigger language plpgsql set search_path from current as $$
  begin
    if (select writing from workspace) = 0 then new.revision := 1 + floor(random() * ${2 ** 47}); end if;
    return new;
  end $$`

export const postgresDialect: Dialect = {
  compiler: new Compiler(),
  textType: 'text collate "C"',
  bigIntegerType: 'bigint',
  keyedTableSuffix: '',
  commitsWholePages: false,
  replicationKey: (table, column) => [`alter table ${table} add primary key (${column})`],
  indexedPart: (column) => `left(${column}, ${INDEXED_CHARACTERS})`,
  indexOf: 'strpos',
  jsonQuote: 'to_json',
  holdsJson: (column, type) => `json_typeof(${column}::json) = '${type}'`,
  jsonMember: (column, name) => `${column}::json ->> '${name}'`,
  outsideWriteTriggers: (tables) => [
    REPORT_OUTSIDE_WRITE,
    // Before the statement, so that an outside writer takes the workspace's lock ahead of any row, as we do.
    ...tables.map(
      (table) => `create trigger outside_write before insert or update or delete or truncate on ${table}
        for each statement execute function report_outside_write()`,
    ),
  ],
  outsideEditTrigger: (columns) => [
    MINT_REVISION,
    `create trigger outside_edit before update of ${columns.join(', ')} on issues for each row
      when (${IS_FROM_OUTSIDE} and (${columns.map((name) => `new.${name} <> old.${name}`).join(' or ')}))
      execute function mint_revision()`,
  ],
  quickenTriggers: (tables) =>
    tables.flatMap((table) => [
      `drop trigger outside_write on ${table}`,
      `create trigger outside_write before insert or update or delete or truncate on ${table} for each statement
        when (${IS_FROM_OUTSIDE}) execute function report_outside_write()`,
    ]),
  findTable: (name) =>
    `select 1 from pg_tables where schemaname = current_schema() and tablename = '${name}'`,
}
