import type { HttpBindings } from '@hono/node-server'
import { type Grant, StrandError } from '@strand/common'
import type { Context } from 'hono'
import type { Slots } from './admission/slots.ts'
import type { Route } from './routes.ts'
import type { Service } from './service.ts'

/** The bindings are there only under Node's adapter. */
export interface Env {
  Bindings: Partial<HttpBindings>
  Variables: { strandRequest: ActiveRequest }
}

const SLOT_RETRY_MS = 1000
const STREAM_RETRY_MS = 30_000
/** How long a stream whose token was revoked has to end cleanly. */
const WIND_DOWN_MS = 100

/** One request's share of the service: what it holds, and how it learns that it should stop. */
export class ActiveRequest {
  readonly id: string
  finished = false
  rosterPlace = -1
  /** Whether it has been a stream or a wait. */
  parked = false
  token: Grant | undefined
  /** Whether its token has been missing at some time since it arrived. */
  tokenInDoubt = false
  /** For the log: a failure that the answer's status does not show. */
  fault: unknown
  /** Set once the answer is a stream, which then finishes the request itself. It breaks the stream off. */
  cutOff?: (cause: unknown) => void

  readonly #startedAt = performance.now()
  #held?: Slots
  #deadline?: NodeJS.Timeout
  #controller?: AbortController
  #interrupted = false

  constructor(
    readonly service: Service,
    readonly context: Context<Env>,
    /** Absent if no operation has the request's method and path. */
    readonly route?: Route,
  ) {
    this.id = service.nextRequestId()
    service.begin(this)
  }

  get hungUp(): boolean {
    return this.context.req.raw.signal.aborted
  }

  /** Aborts when the client hangs up, the server starts to shut down, or the request is over. */
  get signal(): AbortSignal {
    // Made on demand, since most requests never wait for anything.
    if (!this.#controller) {
      this.#controller = new AbortController()
      const { signal } = this.#controller
      if (this.#interrupted || this.hungUp || this.service.state !== 'open') this.#controller.abort()
      else this.context.req.raw.signal.addEventListener('abort', () => this.interrupt(), { signal })
    }
    return this.#controller.signal
  }

  /** Notes the request's token, if it is known to be good. Otherwise `requireToken` decides. */
  checkToken(): boolean {
    if (!this.route?.needsToken) return true
    const pass = this.service.keyring.check(this.#authorization)
    if (pass) this.token = pass
    return pass !== undefined
  }

  async requireToken(): Promise<void> {
    if (!this.checkToken()) this.token = (await this.service.keyring.insist(this.#authorization)) ?? undefined
  }

  /** A wait for work ends at once. A read is cut off if the token stays away. A write under way gets its answer. */
  endIfRevoked(): void {
    if (this.checkToken()) return
    this.tokenInDoubt = true
    if (this.route?.write) {
      if (this.parked) this.interrupt()
      return
    }
    this.requireToken().catch((refusal: unknown) => {
      this.interrupt()
      setTimeout(() => this.cutOff?.(refusal), WIND_DOWN_MS)
    })
  }

  /** Takes a place in exchange for the one that it holds. There is a promise only if it has to wait. */
  take(places: Slots): Promise<void> | undefined {
    if (!places.tryTake()) return this.#waitFor(places)
    this.#hold(places)
    return undefined
  }

  /** Before a wait: gives up the in-flight slot and lifts the request timeout. */
  park(): void {
    this.parked = true
    this.#letGo()
  }

  /** Counts the request against the stream cap, in place of a slot, until it ends. */
  holdStream(): void {
    const { streams } = this.service
    if (!streams.tryTake()) {
      const message = 'The server holds as many streams as it may. Poll instead, or try again later'
      throw new StrandError('events_watch_saturated', message, {}, { retryAfterMs: STREAM_RETRY_MS })
    }
    this.park()
    this.#held = streams
  }

  /** Runs the work under the request timeout. The work cannot be stopped, so a write may still land. */
  beforeDeadline<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const code = this.route?.write ? 'commit_unknown' : 'busy'
      const { requestMs } = this.service.timeouts
      const expire = (): void => {
        // A long write that is getting on is no fault, and nor is the wait behind it.
        const leftMs = requestMs - this.service.store.msSinceLongWrite
        if (leftMs > 0 && this.route?.write) this.#deadline = setTimeout(expire, leftMs)
        else reject(new StrandError(code, 'The request timed out'))
      }
      this.#deadline = setTimeout(expire, requestMs)
      work().then(resolve, reject)
    })
  }

  interrupt(): void {
    this.#interrupted = true
    this.#controller?.abort()
  }

  finish(status: number, code?: string, fault?: unknown): void {
    this.finished = true
    this.interrupt()
    this.#letGo()
    const { method, path } = this.context.req
    const durationMs = performance.now() - this.#startedAt
    this.service.end(this, {
      requestId: this.id,
      method,
      path,
      operationId: this.route?.id,
      token: this.token?.name,
      status,
      durationMs,
      code,
      fault,
    })
  }

  get #authorization(): string | undefined {
    return this.context.req.header('authorization')
  }

  async #waitFor(places: Slots): Promise<void> {
    if (!(await places.wait(this.service.timeouts.slotWaitMs)))
      throw new StrandError('busy', 'No in-flight slot came free', {}, { retryAfterMs: SLOT_RETRY_MS })
    this.#hold(places)
  }

  #hold(places: Slots): void {
    this.#held?.release()
    this.#held = places
  }

  #letGo(): void {
    clearTimeout(this.#deadline)
    this.#held?.release()
    this.#held = undefined
  }
}
