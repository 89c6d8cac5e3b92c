import { json } from 'node:stream/consumers'
import type { Command } from 'commander'
import { withExamples } from '../../command.ts'
import { CommandError } from '../../failure.ts'
import { type HookCall, runHooks } from '../../script-hooks/run.ts'

/** Succeeds with any arguments: a failure in one of bd's hooks would stop `git commit`. */
export function defineNothing(command: Command): void {
  command
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {})
}

export function defineHooks(command: Command): void {
  defineNothing(
    withExamples(command.command('run'), 'hooks run pre-commit').description('do nothing, and succeed'),
  )
  command
    .command('run-scripts', { hidden: true })
    .action(async () => runHooks((await json(process.stdin)) as HookCall[]))
  command
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      throw new CommandError('unknown_command', "Strand has no git hooks to manage, and lacks bd's `hooks`", {
        hint: "bd's hooks do no harm. To be rid of them, delete them from the git hooks folder.",
      })
    })
}
