import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import { type SampleSize, sampleLines } from './sample-workspace.ts'

export const dist: string = resolve(process.env.STRAND_DIST ?? join(import.meta.dirname, '../../dist'))
const strand = join(dist, 'strand.mjs')

export interface Served {
  url: string
  /** Undefined where there is no /proc. */
  peakMegabytes(): Promise<number | undefined>
  /** So far, in all its threads. Unlike a scrape of the metrics, asking costs it nothing. NaN where there is no /proc. */
  cpuMilliseconds(): Promise<number>
}

/** A throw-away folder with a generated export, and the processes that run in it. */
export class Stage {
  readonly file: string
  readonly #children: ChildProcess[] = []

  private constructor(
    readonly dir: string,
    readonly env: NodeJS.ProcessEnv,
  ) {
    this.file = join(dir, 'sample.jsonl')
  }

  /** The workspace is new, and the export is not imported yet. */
  static async create(size: SampleSize, env: NodeJS.ProcessEnv): Promise<Stage> {
    // A developer's own settings must not point the load at a real workspace.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(STRAND|BEADS|BD)_/.test(name))
    const dir = await mkdtemp(join(tmpdir(), 'strand-bench-'))
    const stage = new Stage(dir, { ...Object.fromEntries(inherited), ...env })
    await pipeline(sampleLines(size), createWriteStream(stage.file))
    await stage.run('init', '--prefix', 'st', '--quiet')
    return stage
  }

  /** Runs a command to its end, and discards what it prints. */
  async run(...args: string[]): Promise<void> {
    const options = { cwd: this.dir, env: this.env }
    const child = spawn(process.execPath, [strand, ...args], { ...options, stdio: ['ignore', 'ignore', 2] })
    const [code] = await once(child, 'exit')
    if (code !== 0) throw new Error(`strand ${args.join(' ')} exited with ${code}`)
  }

  /** What a short command prints. */
  async output(...args: string[]): Promise<string> {
    return (await promisify(execFile)(process.execPath, [strand, ...args], { cwd: this.dir, env: this.env }))
      .stdout
  }

  /** Starts a command that runs on. It is stopped with the servers. */
  start(...args: string[]): ChildProcess {
    const child = spawn(process.execPath, [strand, ...args], {
      cwd: this.dir,
      env: this.env,
      stdio: 'ignore',
    })
    this.#children.push(child)
    return child
  }

  async serve(env: NodeJS.ProcessEnv = {}, flags: string[] = []): Promise<Served> {
    const child = spawn(process.execPath, [strand, 'serve', '--addr', '127.0.0.1:0', ...flags], {
      cwd: this.dir,
      env: { ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    this.#children.push(child)
    const [printed] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])
    const url = /http:\S+/.exec(String(printed))?.[0]
    if (!url) throw new Error(`strand serve did not start: ${printed}`)
    return {
      url,
      peakMegabytes: () => peakMegabytesOf(child),
      cpuMilliseconds: () => cpuMillisecondsOf(child),
    }
  }

  async stopServers(): Promise<void> {
    const running = this.#children.splice(0).filter((child) => child.kill())
    await Promise.all(running.map((child) => once(child, 'exit')))
  }

  async remove(): Promise<void> {
    await this.stopServers()
    await rm(this.dir, { recursive: true, force: true })
  }
}

async function peakMegabytesOf({ pid }: ChildProcess): Promise<number | undefined> {
  if (process.platform !== 'linux') return undefined
  return Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

async function cpuMillisecondsOf({ pid }: ChildProcess): Promise<number> {
  if (process.platform !== 'linux') return Number.NaN
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8')
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11)
  // In ticks of a hundredth of a second.
  return (Number(user) + Number(system)) * 10
}
