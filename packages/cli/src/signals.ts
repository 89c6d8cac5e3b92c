import { constants } from 'node:os'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** Aborts at the first SIGINT or SIGTERM, so that a command can wind down. A second one ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController()
  for (const name of STOP_SIGNALS) {
    process.on(name, () => (controller.signal.aborted ? exitAsKilledBy(name) : controller.abort()))
  }
  return controller.signal
}

/** Turns those signals into an ordinary exit, whose listeners remove unfinished files. */
export function exitOnStopSignal(): void {
  for (const name of STOP_SIGNALS) process.once(name, () => exitAsKilledBy(name))
}

function exitAsKilledBy(name: (typeof STOP_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[name])
}
