import pg from 'pg'
import { COMMIT_CHANNEL } from './dialect.ts'

const CHECK_INTERVAL_MS = 1000

/** Calls back on each commit's notification, and once a second, since a dead connection brings none. */
export function listenForCommits(config: pg.ClientConfig, schema: string, onCommit: () => void): () => void {
  let current: pg.Client | undefined

  const drop = (client: pg.Client): void => {
    if (current === client) current = undefined
    client.end().catch(() => {})
  }
  const connect = (): void => {
    const client = new pg.Client(config)
    current = client
    client.on('error', () => drop(client))
    client.on('notification', ({ payload }) => payload === schema && onCommit())
    client
      .connect()
      .then(() => client.query(`listen ${COMMIT_CHANNEL}`))
      .then(onCommit, () => drop(client))
  }

  connect()
  const timer = setInterval(() => {
    if (!current) connect()
    onCommit()
  }, CHECK_INTERVAL_MS)
  return () => {
    clearInterval(timer)
    if (current) drop(current)
  }
}
