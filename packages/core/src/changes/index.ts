export {
  getDataVersion,
  listChanges,
  type MutationJournalEntry,
  type MutationJournalPage,
  readMutationJournal,
} from './page.ts'
export { getSnapshot } from './snapshot.ts'
export type { Tail, TailItem } from './tailer.ts'
export { watchChanges } from './watch.ts'
