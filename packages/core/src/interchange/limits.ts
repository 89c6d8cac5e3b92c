/** Each is far above real use, and stated in docs/interchange.md. */
export const LIMITS = {
  lineBytes: 64 * 2 ** 20,
  /** Ids, labels and assignees, which indexes hold. */
  nameCharacters: 255,
  /** A status or an issue type. */
  wordCharacters: 64,
  distinctWords: 500,
  distinctUnknownMembers: 1000,
  /** The journal repeats an issue in the record of each of its edges and comments. */
  journalBytesPerLine: 2 ** 30,
} as const
