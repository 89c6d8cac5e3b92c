import { StrandError } from '@strand/common'
import { recordEvent } from '../../logs/journal/record.ts'
import { embed, toJson } from '../../model/answer.ts'
import { requireActor, sameActor } from '../../model/issue/actors.ts'
import { NO_RUN, runFactsOf, runningAttempt, withFailures } from '../../model/issue/run.ts'
import { labelledIssue } from '../../model/issue/views.ts'
import { foreseeIssue } from '../../transactions/issue-cache.ts'
import { defineWrite } from '../../transactions/operation.ts'
import { freeIssue } from '../claims/release.ts'
import { markClosed } from '../issues/close.ts'
import { requireClosable } from '../issues/close-policy.ts'
import { insertComment } from '../issues/comment.ts'
import { editFields } from '../issues/edit.ts'
import { recordRunEvent } from './events.ts'

export interface EndAttemptRequest {
  id: string
  actor: string
  result: 'done' | 'failed' | 'abandoned' | 'given_back'
  reason?: string
  output?: string
  log?: string
}

const OUTCOME_OF_STATE = { closed: 'closed', retry: 'failed', parked: 'parked' } as const

export const endAttempt = defineWrite(
  'attempt.end',
  async (write, request: EndAttemptRequest) => {
    const { result, reason, output, log } = request
    const actor = requireActor(request.actor)
    const row = await write.issues.get(request.id)
    const attempt = runningAttempt(row)
    if (!attempt || !sameActor(attempt.agent, actor)) {
      throw new StrandError('lease_not_held', `${actor} is making no attempt at ${row.id}`, {
        issue_status: row.status,
      })
    }
    if (result === 'done') {
      await requireClosable(write, row)
      await markClosed(write, row, { close_reason: attempt.close_requested || reason || '' }, { actor, log })
    } else {
      const comment = reason?.split('\n', 1)[0]
      await freeIssue(write, row, {
        actor,
        event: 'unclaimed',
        comment,
        log,
        ending: { as: result, reason, output },
      })
    }
    const outcome =
      OUTCOME_OF_STATE[row.run_state as keyof typeof OUTCOME_OF_STATE] ?? ('given_back' as const)
    return toJson({ outcome, issue: embed(labelledIssue(row)) })
  },
  { foresee: foreseeIssue },
)

export interface WithdrawAttemptRequest {
  id: string
  actor: string
  earlier?: readonly string[]
  reason: string
}

/** For a failure that has turned out to be the worker's own. */
export const withdrawAttempt = defineWrite(
  'attempt.withdraw',
  async (write, { id, reason, earlier = [], ...request }: WithdrawAttemptRequest) => {
    const actor = requireActor(request.actor)
    const row = await write.issues.get(id)
    const { attempt } = runFactsOf(row)
    const hasFailed = row.run_state === 'retry' || row.run_state === 'parked'
    if (!attempt || !hasFailed || !sameActor(attempt.agent, actor)) return toJson({ withdrawn: false })

    const status = row.run_state === 'parked' ? 'open' : row.status
    write.issues.set(row, NO_RUN)
    const agents = [attempt.agent, ...earlier].slice(0, attempt.number)
    const left = attempt.number - agents.length
    const which =
      agents.length > 1 ? `Attempts ${left + 1} to ${attempt.number} are` : `Attempt ${attempt.number} is`
    await insertComment(write, id, actor, `${which} not counted: ${reason}`)
    const fields = { status, defer_until: null, ...withFailures(row, left) }
    await editFields(write, row, fields, { actor, event: 'updated' })
    recordEvent(write, 'update', row, { actor })
    for (const agent of agents) await recordRunEvent(write, row, 'withdrawn', { agent, reason })
    return toJson({ withdrawn: true })
  },
)
