// Runs a command with a throw-away PostgreSQL server in STRAND_TEST_DATABASE_URL.
//
//   tsx test/support/with-postgres.ts COMMAND [ARGUMENT]...
import { spawnSync } from 'node:child_process'
import { startPostgres } from './postgres.ts'

const [command, ...args] = process.argv.slice(2)
if (!command) throw new Error('usage: with-postgres.ts COMMAND [ARGUMENT]...')

// Ctrl-C reaches the command too. Outlive it, so that the server is stopped.
process.on('SIGINT', () => {})

const postgres = await startPostgres()
const env = { ...process.env, STRAND_TEST_DATABASE_URL: postgres.url }
const { status, error } = spawnSync(command, args, { env, stdio: 'inherit' })
await postgres.destroy()
if (error) throw error
process.exitCode = status ?? 1
