/** Puts `.2` before `.10`. */
export const inNumberOrder = new Intl.Collator(undefined, { numeric: true }).compare
