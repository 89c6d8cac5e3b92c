import { type FunctionNode, type OperationNode, SqliteQueryCompiler } from 'kysely'
import type { Dialect } from '../engine.ts'

class Compiler extends SqliteQueryCompiler {
  protected override visitFunction(node: FunctionNode): void {
    if (node.func === 'indexed_part') {
      this.compileList(node.arguments)
      return
    }
    if (node.func === 'beyond_ascii') {
      super.visitFunction({ ...node, func: 'length' })
      this.append(' < ')
      super.visitFunction({ ...node, func: 'octet_length' })
      return
    }
    if (node.func !== 'one_of') {
      super.visitFunction(node.func === 'index_of' ? { ...node, func: 'instr' } : node)
      return
    }
    const [column, values] = node.arguments as [OperationNode, OperationNode]
    this.visitNode(column)
    this.append(' in (select value from json_each(')
    this.visitNode(values)
    this.append('))')
  }
}

const REPORT_OUTSIDE_WRITE = `
  update workspace
    set change_head = change_head + 1, needs_rebuild = 1, transaction_id = lower(hex(randomblob(16)));
  insert into changes
    (sequence, transaction_id, committed_at, operation, resource_tags, journal_head, journal_count, outside)
    select change_head, transaction_id, strftime('%Y-%m-%dT%H:%M:%f000000Z', 'now'),
      '{"command":"unknown"}', '["*"]', journal_head, 0, 1
    from workspace;`

export const sqliteDialect: Dialect = {
  compiler: new Compiler(),
  textType: 'text',
  bigIntegerType: 'integer',
  keyedTableSuffix: 'without rowid',
  commitsWholePages: true,
  replicationKey: () => [],
  indexedPart: (column) => column,
  indexOf: 'instr',
  jsonQuote: 'json_quote',
  holdsJson: (column, type) => `json_valid(${column}) and json_type(${column}) = '${type}'`,
  jsonMember: (column, name) => `${column} ->> '${name}'`,
  outsideWriteTriggers: (tables) =>
    tables.flatMap((table) =>
      ['insert', 'update', 'delete'].map(
        (event) => `create trigger ${table}_outside_${event} after ${event} on ${table}
          when (select writing from workspace) = 0 begin ${REPORT_OUTSIDE_WRITE} end`,
      ),
    ),
  outsideEditTrigger: (columns) => [
    `create trigger issues_outside_edit after update of ${columns.join(', ')} on issues
      when (select writing from workspace) = 0 and (${columns.map((name) => `new.${name} <> old.${name}`).join(' or ')})
      begin update issues set revision = 1 + (random() & ${2 ** 47 - 1}) where id = new.id; end`,
  ],
  quickenTriggers: () => [],
  findTable: (name) => `select 1 from sqlite_master where type = 'table' and name = '${name}'`,
}
