export { listBlockingAnnotations } from './graph/blocking-annotations.ts'
export { countDependencyEdges } from './graph/count-edges.ts'
export { listDependencyCycles } from './graph/cycles.ts'
export { listDependencies } from './graph/list-edges.ts'
export { listRelatedIssues } from './graph/neighbours.ts'
export { getDependencyTree } from './graph/tree.ts'
export { batchGetIssues } from './issue/batch-get.ts'
export { getIssue } from './issue/get-issue.ts'
export { matchIssueIds } from './issue/match-ids.ts'
export { queryIssues } from './language/query-issues.ts'
export { listBlockedIssues } from './listing/list-blocked.ts'
export { listIssues } from './listing/list-issues.ts'
export {
  type ClaimNextInput,
  type ClaimNextResult,
  claimNextIssue,
  takeNextReady,
} from './ready/claim-next.ts'
export { countReadyWork, listReadyWork } from './ready/list-ready.ts'
export type { ReadyFilter } from './ready/predicate.ts'
export { countIssues } from './report/count-issues.ts'
export { listEpicStatus } from './report/epic-status.ts'
export { getStats } from './report/stats.ts'
