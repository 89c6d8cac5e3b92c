import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Edge } from '../edge/edge.ts'
import type { Exchange, Head } from '../edge/exchange.ts'
import { encodeIfLarge } from './encode.ts'

/** Works on Node's own objects: a `Request`, a `Response` and web streams would cost more than most answers. */
export class NodeExchange implements Exchange {
  readonly method: string
  readonly target: string
  readonly #incoming: IncomingMessage
  readonly #outgoing: ServerResponse
  readonly #edge: Edge

  constructor(incoming: IncomingMessage, outgoing: ServerResponse, edge: Edge) {
    this.method = incoming.method ?? ''
    this.target = incoming.url ?? ''
    this.#incoming = incoming
    this.#outgoing = outgoing
    this.#edge = edge
  }

  get hungUp(): boolean {
    return !this.#incoming.socket.writable
  }

  header(name: string): string | undefined {
    return this.#incoming.headers[name] as string | undefined
  }

  readBody(maxBytes: number): Promise<Uint8Array | undefined> {
    const incoming = this.#incoming
    return new Promise((resolve, reject) => {
      if (incoming.destroyed) return reject(incoming.errored)
      const chunks: Buffer[] = []
      let size = 0
      // The excess is read and dropped, so that a client that is still sending gets to see the refusal.
      incoming.on('data', (chunk: Buffer) => {
        size += chunk.length
        if (size <= maxBytes) chunks.push(chunk)
        else resolve(undefined)
      })
      incoming.on('end', () => resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)))
      incoming.on('error', reject)
    })
  }

  onHangUp(listener: () => void): () => void {
    // The socket, because a response queued behind another on the same connection never hears of it.
    const { socket } = this.#incoming
    socket.on('close', listener)
    return () => socket.off('close', listener)
  }

  send({ status, headers }: Head, text: string): Promise<void> | undefined {
    const body = encodeIfLarge(text)
    this.open({ status, headers: { 'Content-Length': String(Buffer.byteLength(body)), ...headers } })
    return this.end(body)
  }

  open({ status, headers }: Head): void {
    if (this.#edge.closing) this.#outgoing.shouldKeepAlive = false
    this.#outgoing.writeHead(status, headers)
  }

  write(chunk: string): Promise<void> | undefined {
    return this.#outgoing.write(chunk) ? undefined : this.#flushed('drain')
  }

  end(body?: string | Buffer): Promise<void> | undefined {
    this.#outgoing.end(body)
    return this.#outgoing.writableFinished ? undefined : this.#flushed('finish')
  }

  cutOff(): void {
    this.#outgoing.destroy()
  }

  /** Waits for the client to catch up. Node drops the connection if it takes nothing for the whole timeout. */
  #flushed(event: 'drain' | 'finish'): Promise<void> | undefined {
    if (this.hungUp) return undefined
    const outgoing = this.#outgoing
    outgoing.setTimeout(this.#edge.timeouts.stalledWriteMs)
    return new Promise((resolve) => {
      const settle = (): void => {
        // After `finish`, Node has put its idle timeout in place of ours.
        if (event === 'drain') outgoing.setTimeout(0)
        outgoing.off(event, settle)
        stopListening()
        resolve()
      }
      const stopListening = this.onHangUp(settle)
      outgoing.on(event, settle)
    })
  }
}
