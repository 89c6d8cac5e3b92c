// What redaction does with each text column of the schema. A test fails for one that is not named here.
import type { TableName } from '../../db/schema.ts'

export interface Coverage {
  /** Its primary key. */
  key: string
  /** What people call its rows, and the column that says whose they are. */
  place?: string
  owner?: string
  /** The secret is replaced in these. */
  text?: string
  json?: string
  /** Those of them that may hold only a reference to a text in a series. */
  stored?: string
  /** Worked out again from the others. */
  derived?: string
  /** Too much hangs on these names: a secret in one stops the redaction. */
  names?: string
  /** Something runs on these: a secret in one stays, and is reported. */
  inUse?: string
  /** Times, hashes, random ids and Strand's own words. */
  exempt?: string
}

const OF_AN_ISSUE = { owner: 'issue_id', exempt: 'issue_id' }

/** Each list is names with spaces between them. */
export const COVERAGE: Readonly<Partial<Record<TableName, Coverage>>> = {
  issues: {
    key: 'id',
    place: 'issue',
    owner: 'id',
    text: `title description design acceptance_criteria notes payload assignee owner spec_id created_by close_reason
      closed_by_session lease_granted_node external_ref source_system sender wisp_type storage_class await_type
      await_id source_formula source_location mol_type work_type event_kind actor target compacted_at_commit
      claim_mark`,
    json: 'metadata bonded_from waiters ousted run_facts',
    derived: `fields_json labels_json edges_json counts_json parent title_folded description_folded
      notes_folded owner_folded`,
    names: 'id status issue_type',
    exempt: `created_at updated_at started_at closed_at lease_expires_at heartbeat_at due_at defer_until
      compacted_at held_until touched_at category run_state sync_key`,
  },
  labels: { key: 'issue_id label', place: 'label', ...OF_AN_ISSUE, text: 'label' },
  metadata_values: { key: 'issue_id key', derived: 'issue_id key value' },
  edges: {
    key: 'issue_id depends_on_id',
    place: 'dependency',
    owner: 'issue_id',
    text: 'depends_on_id created_by metadata thread_id',
    names: 'type',
    exempt: 'issue_id created_at',
  },
  comments: {
    key: 'issue_id id',
    place: 'comment',
    owner: 'issue_id',
    text: 'author text',
    names: 'id',
    exempt: 'issue_id created_at',
  },
  memories: { key: 'key', place: 'memory', owner: 'key', text: 'key value' },
  settings: { key: 'key', place: 'setting', owner: 'key', text: 'value', names: 'key' },
  deleted_issues: {
    key: 'key',
    place: 'deleted issue',
    owner: 'id',
    text: 'title deleted_by',
    json: 'contents',
    names: 'id',
    exempt: 'key created_at deleted_at transaction_id',
  },
  history: {
    key: 'seq',
    place: 'history',
    owner: 'issue_id',
    text: 'actor comment old_value new_value details',
    stored: 'old_value new_value',
    exempt: 'issue_id event_type created_at updated_before transaction_id',
  },
  activity: {
    key: 'at sequence place',
    place: 'activity',
    text: 'actor command',
    derived: 'family',
    exempt: 'at transaction_id',
  },
  journal: { key: 'seq', place: 'journal', json: 'record', stored: 'record', exempt: 'ts' },
  journal_moves: { key: 'last_seq', place: 'journal', text: 'former_id' },
  changes: {
    key: 'sequence',
    place: 'change feed',
    json: 'operation resource_tags',
    exempt: 'transaction_id committed_at',
  },
  idempotency: {
    key: 'key',
    place: 'kept answer',
    text: 'key',
    json: 'result',
    stored: 'result',
    exempt: 'fingerprint created_at',
  },
  series: { key: 'id', exempt: 'log issue_id' },
  // See series.ts.
  pieces: { key: 'series place', derived: 'body' },
  audit_streams: { key: 'name', place: 'audit stream', names: 'name' },
  audit_events: {
    key: 'seq',
    place: 'audit event',
    owner: 'stream',
    text: 'id name',
    json: 'fields',
    derived: 'search',
    exempt: 'stream at transaction_id',
  },
  audit_fields: { key: 'seq key', derived: 'key value' },
  id_counters: { key: 'stem', place: 'former id', text: 'stem' },
  former_ids: {
    key: 'id created_at',
    place: 'former id',
    text: 'id successor',
    exempt: 'created_at deleted_at',
  },
  former_memories: { key: 'digest', exempt: 'digest' },
  sync_files: { key: 'name', exempt: 'name header' },
  sync_lines: {
    key: 'file place',
    place: 'sync',
    json: 'line',
    stored: 'line',
    derived: 'subject issue_id',
    exempt: 'file',
  },
  sync_links: { key: 'target source', exempt: 'target source' },
  sync_conflicts: { key: 'subject', place: 'sync', text: 'subject' },
  sync_moves: { key: 'id', place: 'sync', text: 'id', json: 'told', exempt: 'subject until' },
  redactions: { key: 'digest', exempt: 'digest' },
  tokens: {
    key: 'digest',
    place: 'token',
    inUse: 'name',
    exempt: 'digest role created_at expires_at revoked_at',
  },
  consumers: { key: 'name', place: 'consumer', inUse: 'name owner', exempt: 'witness acknowledged_at' },
  webhooks: {
    key: 'id',
    place: 'webhook',
    owner: 'id',
    text: 'last_error',
    inUse: 'url query',
    exempt: 'id ops format created_at turn due_at restored_at',
  },
  webhook_secrets: { key: 'id', place: 'webhook', owner: 'id', inUse: 'secret', exempt: 'id' },
  workspace: {
    key: 'project_id',
    exempt: `project_id transaction_id last_commit settings_version journal_settings next_wake_at pruned_at moved_to
      ids_moved_until`,
  },
}

export function columnsIn(...lists: (string | undefined)[]): string[] {
  return lists.flatMap((list) => list?.match(/\w+/g) ?? [])
}
