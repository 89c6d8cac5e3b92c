import { StrandError } from '@strand/common'
import type { Store } from '../../transactions/store.ts'
import type { Write } from '../../transactions/write.ts'
import { applyImport } from './apply.ts'
import type { Entry, EntryBatch } from './entry.ts'
import { LIMITS } from './limits.ts'
import { LineTooLongError } from './lines.ts'
import type { Listener } from './members.ts'
import { readEntries } from './read-line.ts'
import { Records } from './records.ts'
import { emptyReport, type ImportReport } from './report.ts'
import { Spool } from './spool.ts'
import { Survey } from './survey.ts'

export interface ImportSource {
  /** Names the input in errors and in the report. */
  name: string
  chunks: AsyncIterable<Uint8Array | string>
}

export interface ImportProgress {
  phase: 'checking' | 'writing'
  issues: number
  total?: number
}

export interface ImportOptions {
  actor?: string
  /** Report the id of every issue that is created or updated. */
  listIds?: boolean
  /** Bring back the issues that were deleted here after their lines were written. */
  restoreDeleted?: boolean
  onProgress?(progress: ImportProgress): void
}

const BATCH = { lines: 100, bytes: 2 ** 20 }

/** Carries a dry run's report out of the write, which it undoes. */
class DryRun {
  constructor(readonly report: ImportReport) {}
}

/** An input that has been read to its end and found sound. */
export class PreparedImport {
  readonly #survey = new Survey()
  readonly #emptyMemoryLines: number[] = []

  private constructor(
    private readonly name: string,
    private readonly spool: Spool<EntryBatch>,
    private readonly options: ImportOptions,
  ) {}

  static async from({ name, chunks }: ImportSource, options: ImportOptions = {}): Promise<PreparedImport> {
    const prepared = new PreparedImport(name, await Spool.create(), options)
    try {
      await prepared.#read(chunks)
      return prepared
    } catch (error) {
      await prepared.close()
      throw error
    }
  }

  /** The prefix that the input's ids suggest. */
  get prefix(): string | undefined {
    return this.#survey.prefix
  }

  /** Imports in one write. A dry run makes the same write and undoes it, so its report is exact. */
  async into(store: Store, { dryRun = false }: { dryRun?: boolean } = {}): Promise<ImportReport> {
    const apply = async (write: Write): Promise<ImportReport> => {
      const report = await this.within(write)
      if (dryRun) throw new DryRun(report)
      return report
    }
    try {
      return await store.write({ command: 'import', alone: true, apply })
    } catch (error) {
      if (error instanceof DryRun) return { ...error.report, dry_run: true }
      throw error
    }
  }

  /** Imports as a part of the caller's write. */
  async within(write: Write): Promise<ImportReport> {
    const report = emptyReport(this.name)
    if (this.options.listIds) report.ids = []
    report.empty_memory_lines = this.#emptyMemoryLines
    report.members_not_kept = Object.fromEntries(this.#survey.unknownMembers)
    report.warnings = this.#survey.warnings
    const { actor = '', restoreDeleted = false } = this.options
    await applyImport(
      { write, report, actor, restoreDeleted, restored: new Set() },
      this.spool,
      this.#survey,
      this.options.onProgress,
    )
    return report
  }

  close(): Promise<void> {
    return this.spool.close()
  }

  async #read(chunks: ImportSource['chunks']): Promise<void> {
    const listener: Listener = {
      unknown: (member) => this.#survey.noteUnknown(member),
      remark: (warning) => this.#survey.noteRemark(warning),
    }
    const records = new Records()
    let batch = emptyBatch()
    let [held, heldBytes] = [0, 0]
    try {
      for await (const texts of records.batches(chunks)) {
        for (const bytes of texts) {
          heldBytes += bytes.length
          for (const entry of readEntries(bytes, listener)) {
            this.#place(entry, batch, records.line)
            if (++held < BATCH.lines && heldBytes < BATCH.bytes) continue
            await this.spool.append(batch)
            ;[batch, held, heldBytes] = [emptyBatch(), 0, 0]
            this.options.onProgress?.({ phase: 'checking', issues: this.#survey.issues })
          }
        }
      }
    } catch (error) {
      throw atLine(error, this.name, records.line)
    }
    await this.spool.append(batch)
  }

  #place(entry: Entry, batch: EntryBatch, line: number): void {
    if (entry.kind === 'issue') {
      this.#survey.noteIssue(entry.issue)
      batch[entry.issue.fields.id ? 'issues' : 'unnamed'].push(entry.issue)
    } else if (entry.kind === 'memory') batch.memories.push(entry.memory)
    else if (entry.kind === 'tombstone')
      batch.tombstones.push(entry.id.slice(0, LIMITS.nameCharacters) || `line ${line}`)
    else this.#emptyMemoryLines.push(line)
  }
}

function emptyBatch(): EntryBatch {
  return { issues: [], unnamed: [], memories: [], tombstones: [] }
}

function atLine(error: unknown, file: string, line: number): unknown {
  const refuse = (cause: string, facts?: object): StrandError =>
    new StrandError('invalid_argument', `${file}:${line}: ${cause}`, { ...facts, file, line })
  if (error instanceof LineTooLongError)
    return refuse(`The line is longer than ${LIMITS.lineBytes / 2 ** 20} MiB`)
  return error instanceof StrandError ? refuse(error.message, error.facts) : error
}
