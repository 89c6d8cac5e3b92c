import { claimNextIssue, heartbeatIssue, reclaimIssues } from '@strand/core'
import { type Handlers, running } from './handler.ts'

export const fleetHandlers = {
  claimNextIssue: running(claimNextIssue),
  heartbeatIssue: running(heartbeatIssue),
  reclaimIssues: running(reclaimIssues),
} satisfies Handlers
