import {
  claimNextIssue,
  heartbeatIssue,
  listStaleIssues,
  reclaimIssues,
  releaseStaleIssues,
} from '@strand/core'
import { type Handlers, running } from './handler.ts'

export const fleetHandlers = {
  claimNextIssue: running(claimNextIssue),
  heartbeatIssue: running(heartbeatIssue),
  reclaimIssues: running(reclaimIssues),
  listStaleIssues: running(listStaleIssues),
  releaseStaleIssues: running(releaseStaleIssues),
} satisfies Handlers
