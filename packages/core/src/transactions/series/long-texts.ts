import { hash } from 'node:crypto'
import type { Transaction } from '../../db/engine.ts'
import { db, type Query, statement } from '../../db/query.ts'
import type { PieceRow, SeriesRow } from '../../db/schema.ts'
import { firstBody, laterBody, SEPARATOR, selectPieces, Texts } from './pieces.ts'
import { isLong, spell } from './reference.ts'

/** Which series a text joins, and what keeps that. */
export interface Filing extends Pick<SeriesRow, 'log' | 'last_use'> {
  /** Texts about the same thing are alike. A poor choice costs only space. */
  about: string
  issue_id?: string
}

interface Waiting {
  row: Record<string, unknown>
  column: string
  text: string
  filing: Filing
}

/** A write's transaction, past all that it holds back. */
interface Database extends Pick<Transaction, 'insert'> {
  all<Row>(query: Query<Row>): Promise<Row[]>
  send(query: Query<unknown>): Promise<void>
}

/** To read a piece costs as much as to read this many characters. */
const PIECE_COST = 1024
const PACK_CHARACTERS = 256 * 1024
/** A longer record gains more from a delta. */
const MAX_PACKED_CHARACTERS = 32 * 1024

const selectLatest = statement((args: Omit<SeriesRow, 'id' | 'last_use'>) =>
  db
    .selectFrom('series')
    .select('id')
    .where('issue_id', '=', args.issue_id)
    .where('subject', '=', args.subject)
    .where('log', '=', args.log)
    .orderBy('id', 'desc')
    .limit(1),
)
const selectHighest = statement(() => db.selectFrom('series').select('id').orderBy('id', 'desc').limit(1))
const noteUse = statement((args: { id: number; last_use: number }) =>
  db.updateTable('series').set({ last_use: args.last_use }).where('id', '=', args.id),
)

/** The texts that a write's rows will hold only by reference. Each is stored just before its row. */
export class LongTexts {
  /** Set by a write of very many journal records, which are then compressed together, however short. */
  packsRecords = false
  #waiting: Waiting[] = []

  get isEmpty(): boolean {
    return this.#waiting.length === 0
  }

  add<Column extends string>(row: Record<Column, string | null>, column: Column, filing: Filing): void {
    const text = row[column] as string
    // A text with a NUL, which only SQL from outside can make, stays in its row.
    if (!text.includes(SEPARATOR)) this.#waiting.push({ row, column, text, filing })
  }

  clear(): void {
    this.#waiting = []
  }

  async writeTo(database: Database): Promise<void> {
    const packs: Waiting[][] = []
    let room = 0
    for (const waiting of this.#waiting.splice(0)) {
      const { text, filing } = waiting
      if (!this.packsRecords || filing.log !== 'journal' || text.length > MAX_PACKED_CHARACTERS) {
        await store(database, waiting)
        continue
      }
      if (room <= 0) {
        packs.push([])
        room = PACK_CHARACTERS
      }
      packs.at(-1)?.push(waiting)
      room -= text.length
    }
    const worthwhile = packs.filter((pack) => pack.length > 4 || pack.some(({ text }) => isLong(text)))
    if (worthwhile.length > 0) await begin(database, worthwhile, 0)
  }
}

async function store(database: Database, waiting: Waiting): Promise<void> {
  const { log, about, last_use, issue_id = '' } = waiting.filing
  // Never 0, which is that of packs.
  const subject = 1 + Number.parseInt(hash('sha256', `${log} ${about}`).slice(0, 12), 16)
  const [latest] = await database.all(selectLatest({ log, issue_id, subject }))
  const piece = latest && nextPiece(await database.all(selectPieces({ series: latest.id })), waiting.text)
  if (!piece) return begin(database, [[waiting]], subject)
  await database.insert('pieces', [piece])
  await database.send(noteUse({ id: piece.series, last_use }))
  refer(waiting, piece.series, piece.place)
}

/**
 * A series ends where reading a text from it would cost twice the text. So reads stay linear, and the deltas
 * so far pay for the new start.
 */
function nextPiece(pieces: readonly PieceRow[], text: string): PieceRow | undefined {
  try {
    const texts = new Texts(pieces)
    let room = 2 * text.length - texts.at(0).length - pieces.length * PIECE_COST
    for (const { body } of pieces.slice(1)) room -= body.length
    if (room <= 0) return undefined
    const body = laterBody(texts.at(pieces.length - 1), text)
    const fits = body.length <= Math.min(room, text.length / 2)
    return fits ? { series: (pieces[0] as PieceRow).series, place: pieces.length, body } : undefined
  } catch {
    // Damage to what was must not stop the work. Whoever reads it is told.
    return undefined
  }
}

/** Starts a series with each of these lists. */
async function begin(database: Database, lists: readonly Waiting[][], subject: number): Promise<void> {
  let id = (await database.all(selectHighest({})))[0]?.id ?? 0
  const [series, pieces]: [SeriesRow[], PieceRow[]] = [[], []]
  for (const list of lists) {
    const { log, last_use, issue_id = '' } = (list.at(-1) as Waiting).filing
    series.push({ id: ++id, log, issue_id, subject, last_use })
    pieces.push({ series: id, place: 0, body: firstBody(list.map(({ text }) => text)) })
    for (const [place, waiting] of list.entries()) refer(waiting, id, place)
  }
  await database.insert('series', series)
  await database.insert('pieces', pieces)
}

function refer({ row, column, text }: Waiting, series: number, place: number): void {
  row[column] = spell({ series, place, bytes: Buffer.byteLength(text) })
}
