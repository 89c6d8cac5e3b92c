// How much a request may look at while it holds the event loop or the write lock. Past these it goes to the long lane.

/** Rows that are loaded whole, or sorted. */
export const FEW_ROWS = 1000
/** Index entries for a page, each of which may cost a row. */
export const PAGE_REACH = 2000
/** The same with a label, for which most entries cost no row. */
export const SIEVED_PAGE_REACH = 6000
/** Index entries for a claim. */
export const CLAIM_REACH = 1000
/** Labels of locks that are searched for their holders. */
export const FEW_LOCKS = 200
/** Changed issues that a claim looks at to bring a shortlist up to date. */
export const CHANGED_UNDER_LOCK = 2000
/** Issues that anyone may take, in a shortlist. It doubles for a filter whose claims use lists up. */
export const SHORTLIST_LENGTHS = { first: 32, most: 512 }
