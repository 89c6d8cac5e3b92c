import type { Store } from '@strand/core'

/** Runs once after any command that wrote to the local store, before the store is closed. */
export async function afterWrite(_store: Store): Promise<void> {}
