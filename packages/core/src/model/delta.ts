// One text told in terms of another, in time linear in their length.

/** New text, or a range of the earlier one. */
type Part = string | [start: number, length: number]

export type Delta = Part[]

const BLOCK_COUNTS = [32, 2048]
const SMALLEST_BLOCK = 32
/** The engine compares this many characters at once far faster than a loop does. */
const STRIDE = 1024
const MULTIPLIER = 0x01000193

/** Long blocks are tried first, since in a text that repeats itself short ones match in the wrong place. */
export function deltaBetween(earlier: string, text: string): Delta {
  let delta: Delta = [text]
  for (const width of new Set(
    BLOCK_COUNTS.map((count) => Math.max(Math.floor(earlier.length / count), SMALLEST_BLOCK)),
  )) {
    const blocks = new Blocks(earlier, width)
    delta = delta.flatMap((part) => (typeof part === 'string' ? blocks.findIn(part) : [part]))
  }
  return delta
}

/** The text that these deltas lead to. Merged by halves, so that no text between is ever built. */
export function applyDeltas(text: string, deltas: readonly Delta[]): string {
  return deltas.length === 0 ? text : merge([text], mergeAll(deltas)).join('')
}

function mergeAll(deltas: readonly Delta[]): Delta {
  const half = deltas.length >> 1
  return half === 0
    ? (deltas[0] as Delta)
    : merge(mergeAll(deltas.slice(0, half)), mergeAll(deltas.slice(half)))
}

/** One delta that does what `first` and then `second` do. */
function merge(first: Delta, second: Delta): Delta {
  let total = 0
  const ends = first.map((part) => (total += typeof part === 'string' ? part.length : part[1]))
  const merged: Delta = []
  for (const wanted of second) {
    if (typeof wanted === 'string') {
      merged.push(wanted)
      continue
    }
    const end = wanted[0] + wanted[1]
    for (let at = wanted[0], index = firstAbove(ends, at); at < end; index++) {
      const part = first[index] as Part
      const offset = at - (ends[index - 1] ?? 0)
      const length = Math.min(end, ends[index] as number) - at
      merged.push(typeof part === 'string' ? part.slice(offset, offset + length) : [part[0] + offset, length])
      at += length
    }
  }
  return merged
}

function firstAbove(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((sorted[middle] as number) > value) high = middle
    else low = middle + 1
  }
  return low
}

/** A text cut into blocks of one width, which a rolling hash finds again in another. */
class Blocks {
  /** Pairs of a block's hash and its end, at a place that the hash gives. */
  #table: Int32Array | undefined
  readonly #shift: number

  constructor(
    private readonly source: string,
    private readonly width: number,
  ) {
    this.#shift = Math.clz32(source.length / width + 64) - 2
  }

  findIn(text: string): Delta {
    const { source, width } = this
    if (text.length < width) return [text]
    this.#table ??= this.#index()
    const table = this.#table
    let weight = 1
    for (let step = 0; step < width; step++) weight = Math.imul(weight, MULTIPLIER)

    const delta: Delta = []
    let done = 0
    for (let [end, hash] = [0, 0]; end < text.length; ) {
      hash = (Math.imul(hash, MULTIPLIER) + text.charCodeAt(end++)) | 0
      if (end - done > width) hash = (hash - Math.imul(weight, text.charCodeAt(end - width - 1))) | 0
      const slot = this.#slotOf(hash)
      if (table[slot] !== hash || end - done < width) continue

      const shift = (table[slot + 1] as number) - end
      let start = end
      while (start > done && text.charCodeAt(start - 1) === source.charCodeAt(start - 1 + shift)) start--
      if (end - start < width) continue
      const last = Math.min(text.length, source.length - shift)
      while (
        end + STRIDE <= last &&
        text.slice(end, end + STRIDE) === source.slice(end + shift, end + shift + STRIDE)
      )
        end += STRIDE
      while (end < last && text.charCodeAt(end) === source.charCodeAt(end + shift)) end++
      if (start > done) delta.push(text.slice(done, start))
      delta.push([start + shift, end - start])
      done = end
      hash = 0
    }
    if (done < text.length) delta.push(text.slice(done))
    return delta
  }

  #index(): Int32Array {
    const { source, width } = this
    const table = new Int32Array(2 ** (33 - this.#shift))
    // Backwards, so that of equal blocks the first stays, from which a match runs furthest.
    for (let end = source.length; end >= width; end -= width) {
      let hash = 0
      for (let at = end - width; at < end; at++)
        hash = (Math.imul(hash, MULTIPLIER) + source.charCodeAt(at)) | 0
      const slot = this.#slotOf(hash)
      table[slot] = hash
      table[slot + 1] = end
    }
    return table
  }

  #slotOf(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.#shift) * 2
  }
}
