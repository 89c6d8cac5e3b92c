/** How much a request may look at while it holds the event loop or the write lock. Tests shrink these. */
export const bounds = {
  /** Rows that are loaded whole, or sorted. */
  fewRows: 1000,
  /** Index entries for a page, each of which may cost a row. */
  pageReach: 2000,
  /** The same with a label, for which most entries cost no row. */
  sievedPageReach: 6000,
  /** Index entries for a claim. */
  claimReach: 1000,
  /** Labels of locks that are searched for their holders. */
  fewLocks: 200,
  /** Changed issues that a claim looks at to bring a shortlist up to date. */
  changedUnderLock: 2000,
  /** Issues that anyone may take, in a filter's first shortlist. */
  shortlist: 32,
}
