import { heartbeatIssue } from '../fleet/heartbeat.ts'
import { addDependencies, removeDependency } from '../graph/edit-dependencies.ts'
import { getIssueHistory } from '../history/read.ts'
import * as issues from '../issues/index.ts'
import * as query from '../query/index.ts'
import { forgetMemory, getMemory, listMemories, rememberMemory } from '../settings/memories.ts'
import { getSetting, setSetting } from '../settings/stored.ts'
import { text } from './check.ts'
import { inputs } from './inputs.ts'
import type { Perform } from './perform.ts'
import type { Operations } from './types/operations.ts'

export function bindOperations(perform: Perform): Operations {
  return {
    getIssue: (id, input) => perform(query.getIssue, () => on(id, inputs.getIssue(input))),
    listIssues: (input) => perform(query.listIssues, () => inputs.listIssues(input)),
    listReadyWork: (input) => perform(query.listReadyWork, () => inputs.listReadyWork(input)),
    queryIssues: (input) => perform(query.queryIssues, () => inputs.queryIssues(input)),
    getIssueHistory: (id, input) => perform(getIssueHistory, () => on(id, inputs.getIssueHistory(input))),

    createIssue: (input) =>
      perform(issues.createIssue, () => ({ issue_type: 'task', ...inputs.createIssue(input) })),
    updateIssue: (id, input) => perform(issues.updateIssue, () => on(id, inputs.updateIssue(input))),
    closeIssue: (id, input) => perform(issues.closeIssue, () => on(id, inputs.closeIssue(input))),
    reopenIssue: (id, input) => perform(issues.reopenIssue, () => on(id, inputs.reopenIssue(input))),
    deleteIssues: (input) => perform(issues.deleteIssues, () => inputs.deleteIssues(input)),
    addComment: (id, input) => perform(issues.addComment, () => on(id, inputs.addComment(input))),
    compareAndSetMetadata: (id, input) =>
      perform(issues.compareAndSetMetadata, () => on(id, inputs.compareAndSetMetadata(input))),
    addDependencies: (input) => perform(addDependencies, () => inputs.addDependencies(input)),
    removeDependency: (input) => perform(removeDependency, () => inputs.removeDependency(input)),

    claimIssue: (id, input) => perform(issues.claimIssue, () => on(id, inputs.claimIssue(input))),
    claimNextIssue: (input) => perform(query.claimNextIssue, () => inputs.claimNextIssue(input)),
    heartbeatIssue: (id, input) => perform(heartbeatIssue, () => on(id, inputs.heartbeatIssue(input))),
    releaseIssue: (id, input) => perform(issues.releaseIssue, () => on(id, inputs.releaseIssue(input))),

    getMemory: (key) => perform(getMemory, () => keyed(key)),
    listMemories: (input) => perform(listMemories, () => inputs.listMemories(input)),
    rememberMemory: (input) => perform(rememberMemory, () => inputs.rememberMemory(input)),
    forgetMemory: (key) => perform(forgetMemory, () => keyed(key)),

    getSetting: (key) => perform(getSetting, () => keyed(key)),
    setSetting: (key, input) => perform(setSetting, () => ({ ...keyed(key), ...inputs.setSetting(input) })),
  }
}

function on<Input>(id: unknown, input: Input): Input & { id: string } {
  return { id: text(id, 'id'), ...input }
}

function keyed(key: unknown): { key: string } {
  return { key: text(key, 'key') }
}
