/** Below this, Node is quicker joining the text to the headers. */
const LARGE_TEXT = 8 * 1024

let latest: { text: string; bytes: Buffer<ArrayBuffer> } | undefined

/** Encodes a large answer once, however many of this turn's requests share it. Joining the trailer first would copy it for each. */
export function encodeIfLarge(text: string, trailer: string): string | Buffer<ArrayBuffer> {
  if (text.length < LARGE_TEXT) return text + trailer
  if (!latest) {
    setImmediate(() => {
      latest = undefined
    })
  }
  if (latest?.text !== text) latest = { text, bytes: Buffer.from(text + trailer) }
  return latest.bytes
}
