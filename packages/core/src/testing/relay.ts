import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

/** A TCP relay on loopback, which stands for the network between a client and its database. */
export interface Relay {
  /** The URL that it was given, by way of the relay. */
  readonly url: string
  /** The port that new connections lead to. */
  port: number
  /** How often a client has sent something after hearing from its server. */
  roundTrips: number
  /** Every open connection stays open, and carries nothing more. */
  silence(): void
  close(): void
  /**
   * Sees each chunk that a client sends. Given a number, only so many bytes go on, and that connection falls
   * silent. Given `hang up`, the chunk goes on, and the client loses its connection.
   */
  intercept?(chunk: Buffer): number | 'hang up' | undefined
}

export async function startRelay(target: string): Promise<Relay> {
  const url = new URL(target)
  const host = url.hostname
  const sockets = new Set<Socket>()
  const silent = new Set<Socket>()
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ port: relay.port, host, allowHalfOpen: true, noDelay: true })
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from)
      for (const ending of ['end', 'close']) from.on(ending, () => silent.has(near) || to.end())
      from.on('error', () => {})
    }
    let hasHeard = false
    far.on('data', (chunk) => {
      hasHeard = true
      if (!silent.has(near)) near.write(chunk)
    })
    near.on('data', (chunk) => {
      if (silent.has(near)) return
      if (hasHeard) relay.roundTrips++
      hasHeard = false
      const fate = relay.intercept?.(chunk)
      far.write(typeof fate === 'number' ? chunk.subarray(0, fate) : chunk)
      if (fate === 'hang up') near.destroy()
      else if (fate !== undefined) silent.add(near)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const relay: Relay = {
    port: Number(url.port),
    roundTrips: 0,
    url: Object.assign(url, { hostname: '127.0.0.1', port: (server.address() as AddressInfo).port }).href,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
    silence() {
      for (const socket of sockets) silent.add(socket)
    },
  }
  onTestFinished(relay.close)
  return relay
}
