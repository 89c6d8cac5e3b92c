import {
  appendAuditEvents,
  applyTransaction,
  getIssueHistory,
  listAuditEvents,
  listAuditStreams,
  parseFieldFilters,
  watchAuditEvents,
} from '@strand/core'
import { eventStream } from '../edge/event-stream.ts'
import { type Handlers, running } from './handler.ts'
import { untilRefused } from './journal.ts'

export const auditHandlers = {
  listAuditStreams: running(listAuditStreams),
  appendAuditEvents: running(appendAuditEvents),
  applyTransaction: running(applyTransaction),
  getIssueHistory: running(getIssueHistory),

  async listAuditEvents({ field, ...query }, call) {
    return call.store.run(listAuditEvents, { ...query, fields: parseFieldFilters(field) })
  },

  async watchAuditEvents({ field, ...query }, call) {
    const cursor = call.headers['Last-Event-ID'] ?? query.cursor
    const tail = await watchAuditEvents(call.store, { ...query, fields: parseFieldFilters(field), cursor })
    return eventStream(
      call,
      untilRefused(tail, (refusal) => [{ event: 'refresh', data: call.problem(refusal) }]),
    )
  },
} satisfies Handlers
