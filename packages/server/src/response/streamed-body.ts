import { StrandError } from '@strand/common'
import type { ActiveRequest } from '../active-request.ts'

export interface OpenStream {
  readonly first: IteratorResult<string>
  readonly rest: AsyncIterator<string>
  readonly trailer: string
}

/** Asks for a chunk only when the client has taken the last, and finishes the request however the stream ends. */
export function streamedBody(
  request: ActiveRequest,
  { first, rest, trailer }: OpenStream,
): ReadableStream<Uint8Array> {
  let next: IteratorResult<string> | undefined = first
  let stall: NodeJS.Timeout | undefined
  let ended = false

  async function end(fault?: unknown): Promise<void> {
    if (ended) return
    ended = true
    clearTimeout(stall)
    // A source that is waiting for news cannot return until its signal aborts.
    request.interrupt()
    await rest.return?.().catch(() => {})
    request.finish(200, undefined, fault)
  }

  function expectPull(): void {
    const { stalledWriteMs } = request.service.timeouts
    stall = setTimeout(() => request.cutOff?.(stalled(stalledWriteMs)), stalledWriteMs).unref()
  }

  return new ReadableStream<Uint8Array>(
    {
      start(controller) {
        // Broken off, so that the client cannot take it for a whole answer.
        request.cutOff = (fault) => {
          if (ended) return
          const { outgoing } = request.context.env ?? {}
          // The adapter would print the stream's error among the lines of the log.
          if (outgoing) outgoing.destroy()
          else controller.error(fault)
          void end(fault)
        }
        expectPull()
      },
      async pull(controller) {
        clearTimeout(stall)
        try {
          const step = next ?? (await rest.next())
          next = undefined
          if (ended) return
          controller.enqueue(Buffer.from(step.done ? trailer : step.value))
          if (!step.done) return expectPull()
          controller.close()
          await end()
        } catch (fault) {
          request.cutOff?.(fault)
        }
      },
      cancel: () => end(),
    },
    { highWaterMark: 0 },
  )
}

function stalled(ms: number): StrandError {
  return new StrandError(
    'transaction_timeout',
    `The client was cut off, because it took nothing for ${ms / 1000} seconds`,
  )
}
