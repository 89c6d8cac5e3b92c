import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs'
import { StrandError } from '@strand/common'

/** Tells one file from another at the same path. While a file is open, no other gets its number. */
export function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    return `${dev}:${ino}`
  } catch {
    return undefined
  }
}

/** The files behind an open database. SQLite would go on committing to them after they were deleted. */
export class OpenFiles {
  readonly identity: string | undefined
  readonly #expected: Map<string, string | undefined>
  /** Kept open, since it is read twice for each commit. */
  readonly #lockReport: number | undefined
  #isClosed = false

  /** `identity` is from before the database was opened, if it existed then. */
  constructor(
    path: string,
    { identity = identityOf(path), watchLock }: { identity?: string; watchLock?: boolean },
  ) {
    const log = `${realpathSync(path)}-wal`
    this.identity = identity
    this.#expected = new Map([[path, identity]])
    if (identityOf(log)) this.#expected.set(log, identityOf(log))
    this.#lockReport = watchLock ? findLockReport(identity) : undefined
  }

  /** A process loses its locks on a file when it closes any descriptor of it, as a copy does. */
  get lostLock(): boolean {
    return this.#lockReport !== undefined && (this.#isClosed || !showsLock(this.#lockReport))
  }

  /** The path that no longer leads to the file that is open, if any. */
  get lostPath(): string | undefined {
    for (const [path, identity] of this.#expected) if (identityOf(path) !== identity) return path
    return undefined
  }

  close(): void {
    if (this.#lockReport !== undefined) closeSync(this.#lockReport)
    this.#isClosed = true
  }

  requireInPlace(): void {
    const path = this.lostPath
    if (path) throw lostFile(path)
  }
}

export function lostFile(path: string): StrandError {
  const advice = 'Restart it, and restore a backup if the database is gone.'
  return new StrandError(
    'db_unavailable',
    `${path} was deleted or replaced while this process had it open. ${advice}`,
  )
}

/** Only Linux tells a process which locks it holds. */
function findLockReport(identity: string | undefined): number | undefined {
  if (!identityOf('/proc/self/fdinfo')) return undefined
  for (const descriptor of readdirSync('/proc/self/fd')) {
    if (identityOf(`/proc/self/fd/${descriptor}`) !== identity) continue
    try {
      const report = openSync(`/proc/self/fdinfo/${descriptor}`, 'r')
      if (showsLock(report)) return report
      closeSync(report)
    } catch {
      // Another thread has closed it meanwhile.
    }
  }
  return undefined
}

const reportBytes = Buffer.alloc(256)

function showsLock(report: number): boolean {
  try {
    return reportBytes
      .toString('latin1', 0, readSync(report, reportBytes, 0, reportBytes.length, 0))
      .includes('\nlock:')
  } catch {
    return false
  }
}
