const DATE_TIME =
  /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/

/** RFC 3339 as bd reads it: a real calendar day, a zone, capital letters and no leap second. */
export function isDateTime(text: string): boolean {
  const [, year, month, day] = DATE_TIME.exec(text) ?? []
  if (!year) return false
  // A day past the end of its month rolls over into the next.
  return new Date(`${year}-${month}-${day}`).getUTCDate() === Number(day)
}
