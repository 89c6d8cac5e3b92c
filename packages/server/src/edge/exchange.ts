export interface Head {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
}

/** One request and its response, over a Node socket or a fetch `Request` alike. */
export interface Exchange {
  readonly method: string
  /** The path and query, still percent-encoded. */
  readonly target: string
  readonly hungUp: boolean
  /** The name is in lower case. */
  header(name: string): string | undefined
  /** Resolves to nothing as soon as the body proves too large. Rejects if it is cut off. */
  readBody(maxBytes: number): Promise<Uint8Array | undefined>
  /** Returns how to stop listening. */
  onHangUp(listener: () => void): () => void

  /** Answers in one piece. Like `write` and `end`, it is pending only while the client lags behind. */
  send(head: Head, body: string): Promise<void> | undefined
  open(head: Head): void
  write(chunk: string): Promise<void> | undefined
  end(): Promise<void> | undefined
  /** Breaks off an open response, so that the client cannot take it for a whole one. */
  cutOff(cause: unknown): void
}
