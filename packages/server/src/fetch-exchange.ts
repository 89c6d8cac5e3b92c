import type { Exchange, Head } from './edge/exchange.ts'

const utf8 = new TextEncoder()

export class FetchExchange implements Exchange {
  readonly method: string
  readonly target: string
  readonly #request: Request
  readonly #host: string
  readonly #respond: (response: Response) => void
  readonly #listeners = new Set<() => void>()
  #stream?: ReadableStreamDefaultController<Uint8Array>
  #resume?: () => void
  #cancelled = false

  constructor(request: Request, respond: (response: Response) => void) {
    const { host, pathname, search } = new URL(request.url)
    this.method = request.method
    this.target = pathname + search
    this.#request = request
    this.#host = host
    this.#respond = respond
  }

  get hungUp(): boolean {
    return this.#cancelled || this.#request.signal.aborted
  }

  /** Call it when the request's signal aborts. */
  abort(): void {
    this.cutOff(this.#request.signal.reason)
    this.#hangUp()
  }

  header(name: string): string | undefined {
    return this.#request.headers.get(name) ?? (name === 'host' ? this.#host : undefined)
  }

  async readBody(maxBytes: number): Promise<Uint8Array | undefined> {
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of this.#request.body ?? []) {
      size += chunk.length
      if (size > maxBytes) return undefined
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  }

  onHangUp(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  send(head: Head, body: string): undefined {
    this.#respond(new Response(this.method === 'HEAD' ? null : body, head))
  }

  open(head: Head): void {
    if (this.method === 'HEAD' || this.hungUp) return void this.send(head, '')
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#stream = controller
      },
      pull: () => this.#resume?.(),
      cancel: () => this.#hangUp(),
    })
    this.#respond(new Response(body, head))
  }

  write(chunk: string): Promise<void> | undefined {
    this.#stream?.enqueue(utf8.encode(chunk))
    if ((this.#stream?.desiredSize ?? 1) > 0) return undefined
    return new Promise((resolve) => {
      this.#resume = resolve
    })
  }

  end(): undefined {
    this.#stream?.close()
  }

  cutOff(cause: unknown): void {
    this.#stream?.error(cause)
  }

  #hangUp(): void {
    this.#cancelled = true
    this.#stream = undefined
    this.#resume?.()
    for (const listener of this.#listeners) listener()
  }
}
