import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

export interface Probe {
  url: string
  /** Makes it a POST. */
  body?: string
}

// On a thread of its own, so that reading a large answer does not count as the server's delay.
const SOURCE = `
  const { parentPort, workerData: probes } = require('node:worker_threads')
  const { request } = require('node:http')
  const { setTimeout: sleep } = require('node:timers/promises')
  const ask = ({ url, body }) => new Promise((resolve, reject) => {
    const options = { method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json' } }
    request(url, options, (answer) => {
      if (answer.statusCode !== 200) reject(new Error(url + ' answered ' + answer.statusCode))
      answer.resume().on('end', resolve)
    }).on('error', reject).end(body)
  })
  let probing = false
  async function longestWaitOf(probe) {
    let longest = 0
    do {
      const start = performance.now()
      await ask(probe)
      longest = Math.max(longest, performance.now() - start)
      await sleep(2)
    } while (probing)
    return longest
  }
  parentPort.on('message', async (on) => {
    probing = on
    if (!on) return
    const waits = Promise.all(probes.map(longestWaitOf))
    parentPort.postMessage('probing')
    parentPort.postMessage(await waits)
  })`

/** Sends small requests, one after another, to see how long anything else makes them wait. */
export class Prober {
  readonly #worker: Worker

  constructor(probes: Probe[]) {
    this.#worker = new Worker(SOURCE, { eval: true, workerData: probes, execArgv: [] })
  }

  /** In milliseconds, for each probe. */
  async longestWaitsDuring(work: () => Promise<unknown>): Promise<number[]> {
    this.#worker.postMessage(true)
    await once(this.#worker, 'message')
    const waits = once(this.#worker, 'message')
    await work().finally(() => this.#worker.postMessage(false))
    return (await waits)[0]
  }

  async stop(): Promise<void> {
    await this.#worker.terminate()
  }
}
