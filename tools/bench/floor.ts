// What no server can beat: node:http sending fixed bytes, with one sync for the writes that arrive together.
// It runs as a child process, which is sent the answers and replies with its URL.
import { once } from 'node:events'
import { fdatasyncSync, openSync, writevSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { STEP_HEADER } from './load.ts'

const [texts] = (await once(process, 'message')) as [string[]]
const bodies = texts.map((text) => Buffer.from(text))
const file = openSync('floor.log', 'w')
const unsynced = new Map<ServerResponse, Buffer>()

function send(response: ServerResponse, body: Buffer): void {
  response.setHeader('Content-Type', 'application/json').end(body)
}

function syncAndSend(): void {
  writevSync(file, [...unsynced.values()])
  fdatasyncSync(file)
  for (const [response, body] of unsynced) send(response, body)
  unsynced.clear()
}

const server = createServer((request, response) => {
  const body = bodies[Number(request.headers[STEP_HEADER])] as Buffer
  if (request.method === 'GET') return send(response, body)
  request.resume().once('end', () => {
    if (unsynced.size === 0) setImmediate(syncAndSend)
    unsynced.set(response, body)
  })
})
await once(server.listen(0, '127.0.0.1'), 'listening')
process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`)
process.once('disconnect', () => process.exit())
