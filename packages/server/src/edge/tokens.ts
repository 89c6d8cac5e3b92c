import { hash, timingSafeEqual } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { StrandError } from '@strand/core'

/** Bearer tokens from a file that may be rewritten while the server runs. */
export class TokenFile {
  readonly #path: string
  readonly #rereadMs: number
  #digests: Buffer[]
  #readAt = performance.now()

  constructor(path: string, rereadMs: number) {
    this.#path = path
    this.#rereadMs = rereadMs
    try {
      this.#digests = readDigests(path)
    } catch (cause) {
      const message = `Cannot use ${path} as the token file: ${(cause as Error).message}`
      throw new StrandError('invalid_argument', message, {}, { cause })
    }
  }

  accepts(authorization = ''): boolean {
    const [, token] = /^bearer +(.+)$/i.exec(authorization) ?? []
    if (!token) return false
    this.#rereadIfDue()
    // Node reads a header as Latin-1, so this gives back the bytes that were sent.
    const presented = digest(Buffer.from(token, 'latin1'))
    // Digests are all one length, and every one is compared, so timing tells nothing.
    return this.#digests.filter((accepted) => timingSafeEqual(accepted, presented)).length > 0
  }

  #rereadIfDue(): void {
    const now = performance.now()
    if (now - this.#readAt < this.#rereadMs) return
    this.#readAt = now
    try {
      this.#digests = readDigests(this.#path)
    } catch {
      // A file caught half-way through a rewrite must neither lock everyone out nor let everyone in.
    }
  }
}

function readDigests(path: string): Buffer[] {
  const lines = readFileSync(path, 'utf8').split('\n')
  const tokens = lines.map((line) => line.trim()).filter(Boolean)
  if (tokens.length === 0) throw new Error('it holds no token')
  return tokens.map(digest)
}

function digest(token: string | Buffer): Buffer {
  return hash('sha256', token, 'buffer')
}
