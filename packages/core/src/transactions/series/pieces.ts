// A series is texts that resemble each other. Its first piece is compressed, and holds either many of them or
// only the first. Then each later piece is one more, as a delta from the text before.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import { db, statement } from '../../db/query.ts'
import type { PieceRow } from '../../db/schema.ts'
import { applyDeltas, type Delta, deltaBetween } from '../../model/delta.ts'

export const SEPARATOR = '\0'

const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 }, chunkSize: 2 ** 16 }

export const selectPieces = statement((args: { series: number }) =>
  db.selectFrom('pieces').selectAll().where('series', '=', args.series).orderBy('place'),
)

export function firstBody(texts: readonly string[]): string {
  return brotliCompressSync(texts.join(SEPARATOR), FAST).toString('base64')
}

export function laterBody(earlier: string, text: string): string {
  return JSON.stringify(deltaBetween(earlier, text))
}

/** Reads the texts of a series forwards, so that any number of them cost one pass over its pieces. */
export class Texts {
  /** Those of the first piece. */
  readonly first: readonly string[]
  #place: number
  #text: string

  /** `pieces` are in order, and may stop short of the end. */
  constructor(private readonly pieces: readonly PieceRow[]) {
    const packed = Buffer.from(pieces[0]?.body ?? '', 'base64')
    this.first = brotliDecompressSync(packed).toString().split(SEPARATOR)
    if (pieces.some(({ place }, index) => place !== index)) throw new Error('a piece is missing')
    this.#place = 0
    this.#text = this.first[0] as string
  }

  get count(): number {
    return this.first.length + this.pieces.length - 1
  }

  /** No place may come before the last that was asked for. */
  at(place: number): string {
    if (place >= this.count) throw new Error('a piece is missing')
    if (place < this.first.length) return this.first[place] as string
    const deltas = this.pieces.slice(this.#place + 1, place + 1).map(({ body }): Delta => JSON.parse(body))
    this.#text = applyDeltas(this.#text, deltas)
    this.#place = place
    return this.#text
  }
}
