import { copyToPostgres } from '@strand/core'
import type { Command } from 'commander'
import type { Context } from '../../context.ts'
import { plural } from '../../output/text.ts'

export function defineCopyToPostgres(command: Command, context: Context): void {
  command.action(async () => {
    context.refuseServer()
    const { out } = context
    const rows = await copyToPostgres({ ...context.workspaceOptions, config: await context.config() })
    out.result({ rows }, () => {
      const views = `${plural(rows.journal, 'journal record')} and ${plural(rows.audit_events, 'audit event')}`
      out.say(`Copied ${plural(rows.issues, 'issue')}, with ${views}.`)
      out.say('Point every server and command at PostgreSQL now: later writes to SQLite stay behind.')
    })
  })
}
