import { getSystemErrorMap } from 'node:util'
import { CommanderError } from 'commander'
import type { Output } from './output/output.ts'

export interface FailureDetails {
  /** What to do next. */
  hint?: string
  /** Default: 1. */
  exitCode?: number
  /** More members for the object that `--json` prints. */
  facts?: object
}

/** A refusal by the command line itself. Errors of core and of the SDK may simply be let through. */
export class CommandError extends Error {
  override readonly name = 'CommandError'

  constructor(
    readonly code: string,
    message: string,
    readonly details: FailureDetails = {},
  ) {
    super(message)
  }
}

const HINTS: Readonly<Record<string, string>> = {
  busy: 'Nothing was written. Try again.',
  db_unavailable: 'Check that the database can be reached and has space, then try again.',
  commit_unknown: 'Check whether the change was made before you repeat it.',
  read_only: 'Run it without --readonly.',
  server_unreachable: 'Check --server or STRAND_SERVER, and that `strand serve` is running there.',
}

/** The one way that a failure is shown. Returns the exit code. */
export function reportFailure(error: unknown, out: Output): number {
  const { code, message, details } = explain(error)
  const { hint = HINTS[code], exitCode = 1, facts } = details
  if (out.json) out.printJson({ ...facts, error: message, code, hint })
  else out.complain(message, hint)
  return exitCode
}

/** Any error as a `CommandError`, for a command that wants to change its hint or exit code. */
export function explain(error: unknown): CommandError {
  if (error instanceof CommandError) return error
  if (error instanceof CommanderError) {
    const message = error.code === 'commander.help' ? 'A command is missing' : error.message.replace(/^error: /, '')
    return new CommandError('invalid_argument', message, { hint: 'Add --help to see how it is used.' })
  }
  const fault = (error instanceof Error ? error : new Error(String(error))) as Fault
  // By name, because core and the SDK each have a class of it.
  if (fault.name === 'StrandError') {
    const { type: _type, title: _title, status: _status, detail: _detail, ...members } = fault.problem ?? {}
    return new CommandError(String(fault.code), fault.message, { facts: fault.facts ?? members })
  }
  if (fault.name === 'ConnectionError') return new CommandError('server_unreachable', fault.message)
  const reason = fault.syscall && fault.errno && getSystemErrorMap().get(fault.errno)?.[1]
  if (reason) return new CommandError('io_error', fault.path ? `${fault.path}: ${reason}` : fault.message)
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(fault.code ?? '')) {
    const hint = 'Restore .beads/strand.sqlite from a backup, or move it away and run `strand init`.'
    return new CommandError('db_unavailable', `The database is damaged: ${fault.message}`, { hint })
  }
  const message = process.env.STRAND_DEBUG ? String(fault.stack) : fault.message
  return new CommandError('internal', message, { hint: 'Set STRAND_DEBUG=1 to see where it happened.' })
}

type Fault = NodeJS.ErrnoException & { facts?: object; problem?: Record<string, unknown> }
