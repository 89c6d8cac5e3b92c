import { expect, test } from 'vitest'
import { Spool } from './spool.ts'

test.each([0, 25, 100])(
  'batches come back in order, twice, with room for %i bytes in memory',
  async (room) => {
    const spool = new Spool(room)
    const given = [1, 2, 3, 4, 5].map((n) => ({ n, text: '🧵'.repeat(n) }))
    for (const batch of given) await spool.append(batch, 10)
    const read = []
    for (const _ of [1, 2]) for await (const batch of spool.batches()) read.push(batch)
    await spool.close()
    expect(read).toEqual([...given, ...given])
  },
)
