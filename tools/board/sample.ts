interface Work {
  priority?: number
  type?: string
  labels?: string[]
  parent?: string
  /** The issues that block it. */
  after?: string[]
  /** Who closed it, and how many minutes ago. */
  closed?: [agent: number, minutes: number]
  /** Who holds it, and how many seconds of its lease are left. */
  held?: [agent: number, seconds: number]
}

const CHECKOUT = 'k2p'
const SEARCH = 'v8d'

/** An afternoon at an imaginary web shop. */
const WORK: [id: string, title: string, work: Work][] = [
  [CHECKOUT, 'One-page checkout', { type: 'epic', labels: ['checkout'] }],
  ['k2p.1', 'Model the cart as a state machine', { parent: CHECKOUT, closed: [1, 190] }],
  ['k2p.2', 'Validate addresses as they are typed', { parent: CHECKOUT, after: ['k2p.1'], closed: [4, 26] }],
  [
    'k2p.3',
    'Make payment capture idempotent',
    { priority: 1, parent: CHECKOUT, after: ['k2p.1'], held: [2, 252] },
  ],
  ['k2p.4', 'Quote shipping before the payment step', { parent: CHECKOUT, after: ['k2p.2'], held: [4, 188] }],
  ['k2p.5', 'Offer saved cards to returning buyers', { type: 'feature', parent: CHECKOUT, after: ['k2p.3'] }],
  [
    'k2p.6',
    'Test checkout from cart to receipt',
    { priority: 1, parent: CHECKOUT, after: ['k2p.3', 'k2p.4'] },
  ],
  [
    'k2p.7',
    'Remove the three-step checkout',
    { type: 'chore', priority: 3, parent: CHECKOUT, after: ['k2p.6', 'k2p.5'] },
  ],
  [SEARCH, 'Search that forgives typos', { type: 'epic', labels: ['search'] }],
  ['v8d.1', 'Index product names by trigram', { parent: SEARCH, closed: [3, 11] }],
  [
    'v8d.2',
    'Rank in-stock products first',
    { type: 'feature', parent: SEARCH, after: ['v8d.1'], held: [3, 281] },
  ],
  ['v8d.3', 'Suggest a spelling when nothing matches', { type: 'feature', parent: SEARCH, after: ['v8d.2'] }],
  ['9fq', 'Stock goes negative when two orders race', { type: 'bug', priority: 0, held: [1, 224] }],
  ['c41', 'Refunds in yen are a hundred times too small', { type: 'bug', priority: 1, labels: ['payments'] }],
  ['t7m', 'Rate-limit the password reset form', { priority: 1, labels: ['auth', 'security'] }],
  ['x0e', 'Serve product images as AVIF', { type: 'feature', labels: ['performance'] }],
  ['h5n', 'Order emails lose their line breaks', { type: 'bug', labels: ['email'] }],
  ['b3w', 'Document the webhook retry schedule', { priority: 3, labels: ['docs'] }],
  ['r6a', 'Upgrade the database driver', { type: 'chore', held: [6, -420] }],
  ['m1z', 'Move reports to the read replica', { labels: ['performance'], after: ['r6a'] }],
  ['e2s', 'Cache tax rates for an hour', { labels: ['performance'], held: [5, 61] }],
  ['p9c', 'Coupons apply twice after a page reload', { type: 'bug', priority: 1, closed: [2, 4] }],
  ['w4j', 'Fix the flaky inventory sync test', { type: 'bug', closed: [5, 48] }],
  ['d8u', 'Rotate the webhook signing keys', { type: 'chore', priority: 1, closed: [6, 95] }],
  ['g7y', 'Add a skip link to the product page', { priority: 3, closed: [1, 260] }],
]

const LEASE_SECONDS = 300
const idOf = (name: string): string => `shop-${name}`

/** The lines of an export, dated back from the present. */
export function sampleExport(): string {
  const ago = (seconds: number): string => new Date(Date.now() - seconds * 1000).toISOString()
  const lines = WORK.map(([name, title, work], index) => {
    const { priority = 2, type = 'task', labels, parent, after = [], closed, held } = work
    const id = idOf(name)
    const created_at = ago(closed ? closed[1] * 60 + 7200 : (WORK.length - index) * 1500)
    const edge = (target: string, type: string): object => ({
      issue_id: id,
      depends_on_id: idOf(target),
      type,
    })
    return JSON.stringify({
      ...{ id, title, priority, issue_type: type, labels, created_at, created_by: 'planner' },
      ...(closed && { status: 'closed', assignee: `agent-${closed[0]}`, closed_at: ago(closed[1] * 60) }),
      ...(held && {
        status: 'in_progress',
        assignee: `agent-${held[0]}`,
        heartbeat_at: ago(LEASE_SECONDS - held[1]),
        lease_expires_at: ago(-held[1]),
      }),
      dependencies: [
        ...(parent ? [edge(parent, 'parent-child')] : []),
        ...after.map((one) => edge(one, 'blocks')),
      ],
    })
  })
  return `${lines.join('\n')}\n`
}
