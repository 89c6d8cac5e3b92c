import { spawn } from 'node:child_process'
import { once } from 'node:events'

export interface HookCall {
  script: string
  args: string[]
  input: string
}

const TIME_LIMIT_MS = 10_000

/** One at a time and in order, so that a large batch does not start a process for every issue at once. */
export async function runHooks(
  calls: readonly HookCall[],
  deadline = (): AbortSignal => AbortSignal.timeout(TIME_LIMIT_MS),
): Promise<void> {
  // Nobody is left to hear of a script that cannot start.
  for (const call of calls) await runHook(call, deadline()).catch(() => {})
}

async function runHook({ script, args, input }: HookCall, signal: AbortSignal): Promise<void> {
  // Detached, it leads a process group, which takes in whatever it starts.
  const child = spawn(script, args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
  await once(child, 'spawn')
  // A script need not read its input.
  child.stdin.on('error', () => {}).end(input)
  await once(child, 'exit', { signal }).catch(() => process.kill(-(child.pid as number), 'SIGKILL'))
}
