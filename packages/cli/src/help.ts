import { Help, type HelpConfiguration } from 'commander'

const LAST_SECTIONS = ['Options:', 'Global options:']

/** Puts what is particular to a command before the flags that all commands share. */
export const helpLayout: HelpConfiguration = {
  formatHelp(command, helper) {
    const sections = Help.prototype.formatHelp.call(helper, command, helper).trimEnd().split('\n\n')
    const rank = (section: string): number => LAST_SECTIONS.findIndex((title) => section.startsWith(title))
    return `${sections.sort((a, b) => rank(a) - rank(b)).join('\n\n')}\n`
  },
  // Every command has options, so saying so is noise.
  subcommandTerm: (command) =>
    `${[command.name(), ...command.aliases()].join('|')} ${command.usage()}`.replace(' [options]', ''),
  visibleCommands: (command) =>
    Help.prototype.visibleCommands.call(new Help(), command).filter((other) => other.name() !== 'help'),
}
