import { setImmediate as nextTurn } from 'node:timers/promises'
import { db } from '../../db/query.ts'
import type { Reader } from '../../transactions/reader.ts'
import { firstBody, laterBody } from '../../transactions/series/pieces.ts'
import { everySeries, readSeries } from '../../transactions/series/read.ts'
import { referenceIn, spell } from '../../transactions/series/reference.ts'
import type { Write } from '../../transactions/write.ts'
import { isJsonDocument, type Secret } from './secret.ts'

interface Hit {
  /** Of the text without the secret. */
  bytes: number
  spansJson: boolean
}

/** Where series hold a secret. They are searched as whole texts, since SQL sees only their pieces. */
export class SeriesHits {
  readonly #bySeries = new Map<number, Map<number, Hit>>()
  /** The places, by series, of texts that go whole. */
  readonly #discarded = new Map<number, Set<number>>()

  private constructor(private readonly secret: Secret) {}

  static async of(reader: Reader, secret: Secret): Promise<SeriesHits> {
    const found = new SeriesHits(secret)
    for await (const series of everySeries(reader)) {
      const texts = await readSeries(reader, series)
      const hits = new Map<number, Hit>()
      for (let place = 0; place < texts.count; place++) {
        if (place === 0 || place >= texts.first.length) await nextTurn()
        const text = texts.at(place)
        if (!secret.isIn(text)) continue
        const structured = isJsonDocument(text) ? secret.outOfJson(text) : undefined
        const spansJson = structured !== undefined && secret.isIn(structured)
        hits.set(place, { bytes: Buffer.byteLength(secret.outOf(structured ?? text)), spansJson })
      }
      if (hits.size > 0) found.#bySeries.set(series, hits)
    }
    return found
  }

  get isEmpty(): boolean {
    return this.#bySeries.size === 0
  }

  /** For a column that refers to a text with the secret, what it must hold once that is erased. */
  behind(value: unknown): { reference: string; spansJson: boolean } | undefined {
    const reference = referenceIn(value)
    const hit = reference && this.#bySeries.get(reference.series)?.get(reference.place)
    return hit && { reference: spell({ ...reference, bytes: hit.bytes }), spansJson: hit.spansJson }
  }

  /** For a column that is about to be overwritten: the text that it refers to may hold a part of the secret. */
  discard(value: unknown): void {
    const reference = referenceIn(value)
    if (!reference) return
    const { series, place } = reference
    this.#discarded.set(series, (this.#discarded.get(series) ?? new Set<number>()).add(place))
  }

  /** Each text keeps its place. */
  async erase(write: Write): Promise<void> {
    for (const series of new Set([...this.#bySeries.keys(), ...this.#discarded.keys()])) {
      const restOf = (text: string, place: number): string =>
        this.#discarded.get(series)?.has(place) ? '' : this.secret.outOf(text)
      await write.flush()
      const texts = await readSeries(write, series)
      const first = texts.first.map(restOf)
      const pieces = [{ series, place: 0, body: firstBody(first) }]
      for (let [place, earlier] = [first.length, first[0] as string]; place < texts.count; place++) {
        const text = restOf(texts.at(place), place)
        pieces.push({ series, place, body: laterBody(earlier, text) })
        earlier = text
        await nextTurn()
      }
      write.change(db.deleteFrom('pieces').where('series', '=', series))
      write.insert('pieces', pieces)
      await nextTurn()
    }
    await write.flush()
  }
}
