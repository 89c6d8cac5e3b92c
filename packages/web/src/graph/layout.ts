import dagre from '@dagrejs/dagre'
import type { Edge } from '@strand/client'
import { BLOCKING_EDGES, PARENT_EDGE } from '../live/cards.ts'
import type { Neighbourhood } from './neighbourhood.ts'

interface Point {
  x: number
  y: number
}

export interface Layout {
  readonly width: number
  readonly height: number
  readonly nodes: readonly ({ id: string } & Point & typeof NODE)[]
  readonly links: readonly { edge: Edge; kind: 'blocks' | 'parent' | 'other'; path: string }[]
}

const NODE = { width: 216, height: 68 }

/** Left to right in the order of the work: a blocker before what it blocks, a child before its parent. */
export function layOut({ ids, edges }: Neighbourhood): Layout {
  const graph = new dagre.graphlib.Graph()
  graph.setGraph({ rankdir: 'LR', nodesep: 14, edgesep: 6, ranksep: 56, marginx: 28, marginy: 28 })
  // Dagre keeps nodes in plain objects, where an id such as `constructor` would not be safe.
  const names = new Map(ids.map((id, index) => [id, `n${index}`]))
  const name = (id: string): string => names.get(id) ?? ''
  const ends = ({ type, issue_id, depends_on_id }: Edge): [string, string] =>
    type === PARENT_EDGE ? [name(issue_id), name(depends_on_id)] : [name(depends_on_id), name(issue_id)]

  const drawn = withoutImplied(edges)
  for (const id of ids) graph.setNode(name(id), { ...NODE })
  for (const edge of drawn) graph.setEdge(...ends(edge), {})
  dagre.layout(graph)

  const { width = 0, height = 0 } = graph.graph()
  return {
    width,
    height,
    nodes: ids.map((id) => {
      const { x, y } = graph.node(name(id))
      return { id, x: x - NODE.width / 2, y: y - NODE.height / 2, ...NODE }
    }),
    links: drawn.map((edge) => {
      const [from, to] = ends(edge)
      const kind =
        edge.type === PARENT_EDGE ? 'parent' : BLOCKING_EDGES.includes(edge.type) ? 'blocks' : 'other'
      return { edge, kind, path: route(graph.node(from), graph.edge(from, to).points, graph.node(to)) }
    }),
  }
}

/** A child that blocks a sibling already leads to their parent, through that sibling. */
function withoutImplied(edges: Edge[]): Edge[] {
  const parentOf = new Map(
    edges.filter(({ type }) => type === PARENT_EDGE).map((edge) => [edge.issue_id, edge.depends_on_id]),
  )
  const blocksSibling = new Set(
    edges
      .filter(
        (edge) => edge.type === 'blocks' && parentOf.get(edge.issue_id) === parentOf.get(edge.depends_on_id),
      )
      .map((edge) => edge.depends_on_id),
  )
  return edges.filter((edge) => edge.type !== PARENT_EDGE || !blocksSibling.has(edge.issue_id))
}

/** From side to side, level while passing a column of nodes, and curving only in the gaps between columns. */
function route(from: Point, points: Point[], to: Point): string {
  const reach = (Math.sign(to.x - from.x) * NODE.width) / 2
  // Dagre's inner points alternate between a gap and a column.
  const columns = points.slice(1, -1).filter((_, index) => index % 2 === 1)
  let at = { x: from.x + reach, y: from.y }
  let path = `M${at.x},${at.y}`
  for (const { x, y } of [...columns, to]) {
    const middle = (at.x + x - reach) / 2
    path += `C${middle},${at.y} ${middle},${y} ${x - reach},${y}`
    at = { x: x + reach, y }
    if (x !== to.x) path += `H${at.x}`
  }
  return path
}
