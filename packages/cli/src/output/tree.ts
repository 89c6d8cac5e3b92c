/** The lines to draw before each node of a tree, given the nodes' depths in pre-order. */
export function branchesFor(depths: readonly number[]): string[] {
  // Walking backwards, this tells for each depth whether a later sibling has been seen.
  const continues: boolean[] = []
  return depths
    .toReversed()
    .map((depth) => {
      const trunk = Array.from({ length: depth - 1 }, (_, level) => (continues[level + 1] ? '│   ' : '    '))
      const branch = depth === 0 ? '' : trunk.join('') + (continues[depth] ? '├── ' : '└── ')
      continues.length = depth
      continues[depth] = true
      return branch
    })
    .reverse()
}
