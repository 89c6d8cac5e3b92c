/**
 * A set whose members come and go by the thousand. A `Set` would keep them alive through its discarded tables
 * until the next full collection.
 */
export class Roster<Member extends { rosterPlace: number }> implements Iterable<Member> {
  readonly #members: Member[] = []

  get size(): number {
    return this.#members.length
  }

  add(member: Member): void {
    member.rosterPlace = this.#members.push(member) - 1
  }

  delete(member: Member): void {
    if (this.#members[member.rosterPlace] !== member) return
    const last = this.#members.pop() as Member
    if (last === member) return
    this.#members[member.rosterPlace] = last
    last.rosterPlace = member.rosterPlace
  }

  /** Over a copy, so that members may leave meanwhile. */
  [Symbol.iterator](): Iterator<Member> {
    return [...this.#members].values()
  }
}
