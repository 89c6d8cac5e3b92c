import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

/** Writes to a test server's socket directly, for what `fetch` cannot send. It reads nothing until asked. */
export async function sendRaw(url: string, text: string): Promise<Socket> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1')
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  // A server that drops the connection on purpose may reset it.
  socket.on('error', () => {})
  socket.write(text)
  return socket
}

/** Everything that the server sends until it closes the connection. */
export function readToEnd(socket: Socket): Promise<string> {
  let text = ''
  socket.setEncoding('utf8').on('data', (chunk) => {
    text += chunk
  })
  return new Promise((resolve) => socket.on('close', () => resolve(text)))
}
