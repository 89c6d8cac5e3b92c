// `strand/core`. Whatever is exported here must keep working in every later release.

export { type ErrorCode, StrandError } from './errors.ts'
export { openWorkspace } from './library/open.ts'
export type * from './library/types/audit.ts'
export type * from './library/types/feed.ts'
export type * from './library/types/issues.ts'
export type * from './library/types/operations.ts'
export type * from './library/types/workspace.ts'
