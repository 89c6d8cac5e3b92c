import type { Schemas } from '@strand/client'
import type { Command } from 'commander'
import type { Context } from '../../context.ts'
import { CommandError } from '../../failure.ts'
import { moment } from '../../input/values.ts'
import { confirm, type IssueSummary } from '../../output/issue.ts'
import { eachIssue, withoutEdges } from './each-issue.ts'

export function defineDefer(command: Command, context: Context): void {
  command
    .argument('<ids...>', 'the issues')
    .option('--until <when>', 'a date, a span such as +2d, or a phrase such as tomorrow')
    .action(async (ids: string[], { until }: { until?: string }) => {
      const { out } = context
      // Without --until, an earlier date must go, or it would end this deferral too.
      const defer_until = until === undefined ? null : await moment('--until', until)
      if (defer_until && Date.parse(defer_until) <= Date.now())
        out.warn('That time has passed, so the deferral ends at once.')
      const issues = await eachIssue(context, ids, async (id, { client, actor }) => {
        refuseClosed(await client.getIssue(id))
        const { issue } = await client.updateIssue(id, { actor, patch: { status: 'deferred', defer_until } })
        confirm(out, 'Deferred', issue)
        return withoutEdges(issue)
      })
      if (out.json) out.printJson(issues)
    })
}

export function defineUndefer(command: Command, context: Context): void {
  command.argument('<ids...>', 'the issues').action(async (ids: string[]) => {
    const { out } = context
    const issues = await eachIssue(context, ids, async (id, { client, actor }) => {
      const { issue, changed } = await client.updateIssue(id, {
        actor,
        ...endOfDeferral(await client.getIssue(id)),
      })
      if (!changed) throw new CommandError('not_deferred', `${id} is ${issue.status}, not deferred`)
      confirm(out, 'Undeferred', issue)
      return withoutEdges(issue)
    })
    if (out.json) out.printJson(issues)
  })
}

/** Deferring it would reopen it, drop its close reason and block what waits for it. */
export function refuseClosed({ id, status }: IssueSummary): void {
  if (status !== 'closed') return
  throw new CommandError('invalid_argument', `${id} is closed`, {
    hint: 'To defer it, first run `strand reopen`.',
  })
}

/** Only a deferred issue is opened, and only if it still is one when the write lands. */
export function endOfDeferral({
  status,
}: IssueSummary): Pick<Schemas['UpdateIssueRequest'], 'patch' | 'expected_status'> {
  if (status !== 'deferred') return { patch: { defer_until: null } }
  return { patch: { status: 'open', defer_until: null }, expected_status: status }
}
