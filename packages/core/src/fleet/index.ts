export { heartbeatIssue } from './heartbeat.ts'
export { reclaimIssues } from './reclaim.ts'
export { listStaleIssues, releaseStaleIssues } from './stale.ts'
