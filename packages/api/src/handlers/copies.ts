import { dumpWorkspace, exportWorkspace } from '@strand/core'
import { type Handlers, run, running } from './handler.ts'

export const copyHandlers = {
  getBackup: running(dumpWorkspace),

  async getExport(input, caller) {
    // A read that has to wait for room begins again.
    const longTitles = new Set<string>()
    const chunks = await run(
      exportWorkspace,
      { ...input, onLongTitle: (id) => void longTitles.add(id) },
      caller,
    )
    return enveloped(chunks, () => ({ type: 'end', long_titles: [...longTitles] }))
  },
} satisfies Handlers

/** JSONL has no last line of its own by which a client could tell that it is whole. */
async function* enveloped(chunks: AsyncIterable<string>, end: () => object): AsyncGenerator<string> {
  for await (const text of chunks) yield `${JSON.stringify({ type: 'text', text })}\n`
  yield `${JSON.stringify(end())}\n`
}
