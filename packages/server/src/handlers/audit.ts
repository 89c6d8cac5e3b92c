import type { Handlers } from './handler.ts'

export const auditHandlers = {} satisfies Handlers
