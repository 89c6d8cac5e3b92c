import { fromJson, renameIssue } from '@strand/core'
import type { Command } from 'commander'
import type { Context } from '../../context.ts'
import { plural } from '../../output/text.ts'

export function defineRename(command: Command, context: Context): void {
  command
    .argument('<id>', "the issue's whole id")
    .argument('<new-id>', 'the id that it is to have')
    .action(async (id: string, new_id: string) => {
      const store = await context.store()
      const result = fromJson(await store.run(renameIssue, { id, new_id, actor: await context.actor() }))
      const mentions = `and rewrote mentions in ${plural(result.references_updated, 'issue')}`
      context.out.result(result, () => context.out.say(`Renamed ${id} to ${new_id}, ${mentions}`))
    })
}
