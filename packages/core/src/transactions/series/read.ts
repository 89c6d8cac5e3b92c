import { StrandError } from '@strand/common'
import { db } from '../../db/query.ts'
import type { PieceRow } from '../../db/schema.ts'
import type { Reader } from '../reader.ts'
import { selectPieces, Texts } from './pieces.ts'
import { type Reference, referenceIn } from './reference.ts'

const SERIES_PER_READ = 32

type Wanted = Reference & { deliver(text: string): void }

/** Puts the texts in place of the references in these columns, and returns the same rows. */
export async function inFull<Row>(reader: Reader, rows: Row[], ...columns: (keyof Row)[]): Promise<Row[]> {
  const bySeries = new Map<number, Wanted[]>()
  for (const row of rows) {
    for (const column of columns) {
      const reference = referenceIn(row[column])
      if (!reference) continue
      const wanted = bySeries.get(reference.series) ?? []
      bySeries.set(reference.series, wanted)
      wanted.push({ ...reference, deliver: (text) => Object.assign(row as object, { [column]: text }) })
    }
  }
  const lists = [...bySeries.values()].map((wanted) => wanted.sort((a, b) => a.place - b.place))
  while (lists.length > 0) {
    const batch = lists.splice(-SERIES_PER_READ)
    const lasts = batch.map((wanted) => wanted.at(-1) as Wanted)
    const pieces = await piecesThrough(reader, lasts)
    for (const [index, { series }] of lasts.entries()) {
      reading(series, () => {
        const texts = new Texts(pieces.filter((piece) => piece.series === series))
        for (const { place, deliver } of batch[index] as Wanted[]) deliver(texts.at(place))
      })
    }
  }
  return rows
}

export async function readSeries(reader: Pick<Reader, 'all'>, series: number): Promise<Texts> {
  const pieces = await reader.all(selectPieces({ series }))
  return reading(series, () => new Texts(pieces))
}

/** The id of every series. The caller may write between them. */
export async function* everySeries(reader: Reader): AsyncGenerator<number> {
  const ids = db.selectFrom('series').select('id').orderBy('id').limit(1000)
  for (let after = 0; ; ) {
    const rows = await reader.all(ids.where('id', '>', after))
    const last = rows.at(-1)
    if (!last) return
    after = last.id
    for (const { id } of rows) yield id
  }
}

async function piecesThrough(reader: Reader, lasts: readonly Reference[]): Promise<PieceRow[]> {
  const pieces = await reader.all(
    db
      .selectFrom('pieces')
      .selectAll()
      .where((eb) =>
        eb.or(lasts.map(({ series, place }) => eb('series', '=', series).and('place', '<=', place))),
      ),
  )
  return pieces.sort((a, b) => a.place - b.place)
}

function reading<T>(series: number, decode: () => T): T {
  try {
    return decode()
  } catch (error) {
    const message = `The stored texts of series ${series} are damaged (${(error as Error).message}). Restore a backup`
    throw new StrandError('internal', message)
  }
}
