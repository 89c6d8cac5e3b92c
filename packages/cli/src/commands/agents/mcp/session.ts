import { once } from 'node:events'
import type { Client, Schemas } from '@strand/client'
import { underLease } from '@strand/client/internal'
import type { Context } from '../../../context.ts'

/** What a tool works with. */
export interface Caller {
  client: Client
  actor: string
  /** Renews the issue's lease until the claim or the session ends. */
  keepClaim(issue: Schemas['Issue']): void
}

/** One client's connection. A model cannot be relied on to send heartbeats, so its session does. */
export class Session {
  readonly #ending = new AbortController()
  readonly #ended = once(this.#ending.signal, 'abort')
  readonly #unfinished = new Set<Promise<unknown>>()
  #actor: Promise<string> | undefined

  constructor(private readonly context: Context) {}

  async caller(): Promise<Caller> {
    const client = await this.context.client()
    this.#actor ??= this.context.actor()
    const actor = await this.#actor
    const keepClaim = (issue: Schemas['Issue']): void => {
      // It rejects if the claim ended first, as it does when the issue is closed.
      this.track(underLease(client, issue, actor, () => this.#ended).catch(() => {}))
    }
    return { client, actor, keepClaim }
  }

  /** Makes `end` wait for work that never rejects. */
  track<T>(work: Promise<T>): Promise<T> {
    this.#unfinished.add(work)
    return work.finally(() => this.#unfinished.delete(work))
  }

  async end(): Promise<void> {
    this.#ending.abort()
    while (this.#unfinished.size > 0) await Promise.all(this.#unfinished)
  }
}
