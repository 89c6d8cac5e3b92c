import { randomBytes } from 'node:crypto'
import { type Dispatch, dispatch, metric } from '@strand/api'
import { StrandError } from '@strand/common'
import type { Store } from '@strand/core'
import type { ActiveRequest } from './active-request.ts'
import type { Exposure } from './admission/exposure.ts'
import { Keyring } from './admission/keyring.ts'
import { Slots } from './admission/slots.ts'
import { RequestTally } from './metrics/request-tally.ts'
import {
  defaultLimits,
  defaultTimeouts,
  type FinishedRequest,
  type ServiceOptions,
  type Timeouts,
} from './options.ts'
import { Roster } from './roster.ts'

/** What all the requests to one app share. */
export class Service {
  readonly dispatch: Dispatch
  readonly timeouts: Timeouts
  readonly slots: Slots
  readonly streams: Slots
  /** For large bodies on their way in, which take no slot and would otherwise fill the memory. */
  readonly uploads: Slots
  readonly keyring: Keyring
  /** `draining` still answers. `closed` does not, since the store may be gone. */
  state: 'open' | 'draining' | 'closed' = 'open'

  readonly #tally = new RequestTally()
  readonly #active = new Roster<ActiveRequest>()
  readonly #requestIdPrefix = randomBytes(4).toString('hex')
  #requestCount = 0
  #onIdle?: () => void
  #closed?: Promise<void>

  constructor(
    readonly store: Store,
    readonly options: ServiceOptions,
    readonly exposure: Exposure,
  ) {
    this.dispatch = options.dispatch ?? dispatch
    this.timeouts = { ...defaultTimeouts, ...options.timeouts }
    this.slots = new Slots(limit('maxInFlight', options.maxInFlight))
    this.streams = new Slots(limit('maxStreams', options.maxStreams))
    this.uploads = new Slots(this.slots.size)
    this.keyring = new Keyring(store, options, () => {
      for (const request of this.#active) request.endIfRevoked()
    })
  }

  nextRequestId(): string {
    return `${this.#requestIdPrefix}-${String(++this.#requestCount).padStart(6, '0')}`
  }

  begin(request: ActiveRequest): void {
    this.#active.add(request)
  }

  end(request: ActiveRequest, finished: FinishedRequest): void {
    this.#active.delete(request)
    this.#tally.record(finished, !request.parked)
    this.options.onRequest?.(finished)
    if (this.#active.size === 0) this.#onIdle?.()
  }

  metrics(): string {
    const { slots, streams } = this
    return [
      this.#tally.render(),
      metric('strand_requests_in_flight', 'gauge', 'Requests that hold a slot.', slots.taken),
      metric('strand_requests_in_flight_limit', 'gauge', 'The value of --max-in-flight.', slots.size),
      metric('strand_streams', 'gauge', 'Open event streams.', streams.taken),
      metric('strand_streams_limit', 'gauge', 'The value of --max-streams.', streams.size),
    ].join('')
  }

  /** Tells streams and waiters to end, and resolves once no request is left. */
  close(): Promise<void> {
    this.#closed ??= new Promise((resolve) => {
      this.state = 'draining'
      this.keyring.close()
      this.#onIdle = () => {
        this.state = 'closed'
        resolve()
      }
      if (this.#active.size === 0) this.#onIdle()
      for (const request of this.#active) request.interrupt()
    })
    return this.#closed
  }
}

export function limit(name: keyof typeof defaultLimits, given: number = defaultLimits[name]): number {
  if (Number.isInteger(given) && given > 0) return given
  throw new StrandError('invalid_argument', `${name} must be a positive integer, not ${given}`)
}
