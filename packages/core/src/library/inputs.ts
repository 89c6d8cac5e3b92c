// The bounds here are the spec's, which core may not import. test/library/bounds.test.ts holds the two together.
import { choice, flag, integer, listOf, name, orNull, record, shortText, text, time } from './check.ts'
import { json, jsonObject } from './json.ts'

const actor = text
const reason = shortText
const count = integer(0)
const priority = integer(0, 4)
const shortTexts = listOf(shortText)

const content = {
  description: text,
  design: text,
  acceptance_criteria: text,
  notes: text,
  issue_type: shortText,
  status: shortText,
  priority,
  assignee: shortText,
  owner: shortText,
  estimated_minutes: orNull(count),
  external_ref: orNull(shortText),
  due_at: orNull(time),
  defer_until: orNull(time),
  labels: shortTexts,
  parent_id: shortText,
}

const patch = record(
  {},
  {
    ...content,
    title: name,
    append_notes: text,
    add_labels: shortTexts,
    remove_labels: shortTexts,
    metadata: record({}, { replace: jsonObject, set: jsonObject, unset: shortTexts }),
  },
)

const issueFilter = {
  type: text,
  priority,
  assignee: text,
  parent: text,
  label: shortTexts,
  label_any: shortTexts,
  exclude_label: shortTexts,
  metadata_field: listOf(text),
  include_ephemeral: flag,
}

const readyFilter = {
  ...issueFilter,
  exclude_type: shortTexts,
  unassigned: flag,
  sort: choice('priority', 'oldest', 'hybrid'),
}

const edgeEnds = { issue_id: name, depends_on_id: name }
const versionGuard = { expected_version: count }

export const inputs = {
  getIssue: record({}, { include_comments: flag, include_dependents: flag }),
  listIssues: record(
    {},
    {
      ...issueFilter,
      status: shortTexts,
      all: flag,
      search: text,
      sort: choice('created', 'priority'),
      limit: count,
      cursor: text,
    },
  ),
  listReadyWork: record({}, { ...readyFilter, limit: count }),
  queryIssues: record({ q: text }, { all: flag, limit: count }),
  getIssueHistory: record({}, { limit: count }),

  createIssue: record(
    { actor, title: name },
    {
      ...content,
      id: name,
      metadata: jsonObject,
      dependencies: listOf(record({ target_id: name, type: name }, { reverse: flag }), 0, 100),
      created_by: shortText,
      ephemeral: flag,
    },
  ),
  updateIssue: record(
    { actor, patch },
    {
      ...versionGuard,
      reason,
      expected_status: shortText,
      expected_assignee: shortText,
      force_close_policy: flag,
      force_assignee_transfer: flag,
    },
  ),
  closeIssue: record({ actor }, { ...versionGuard, reason, force: flag, expected_assignee: shortText }),
  reopenIssue: record({ actor }, { ...versionGuard, reason }),
  deleteIssues: record({ ids: listOf(name, 1) }, { actor, cascade: flag, force: flag, dry_run: flag }),
  addComment: record({ author: actor, text }, {}),
  compareAndSetMetadata: record({ actor, key: name }, { expected: json, value: json }),
  addDependencies: record({ actor, edges: listOf(record({ ...edgeEnds, type: name }, {}), 1, 100) }, {}),
  removeDependency: record({ actor, ...edgeEnds }, {}),

  claimIssue: record({ actor }, {}),
  claimNextIssue: record({ actor }, readyFilter),
  heartbeatIssue: record({ actor }, {}),
  releaseIssue: record({ actor }, { reason, force: flag, expected_assignee: text }),

  listMemories: record({}, { search: text }),
  rememberMemory: record({ content: text }, { key: text }),
  setSetting: record({ value: text }, {}),
}
