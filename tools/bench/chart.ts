import type { Throughput } from './scenarios/throughput.ts'

const [LEFT, PLOT, TOP, ROW] = [70, 520, 44, 30]
// Colours that read on a light page and on a dark one.
const [INK, MET, MISSED] = ['#7d8590', '#3b82f6', '#d9822b']

/** An SVG with a bar for each workload's share of the floor, and a tick at its target. */
export function drawChart(rows: readonly Throughput[]): string {
  const widest = Math.max(...rows.flatMap(({ share, target }) => [share, target]))
  const x = (share: number): number => LEFT + Math.round((share / widest) * PLOT)
  const bars = rows.map(({ workload, share, target }, index) => {
    const y = TOP + index * ROW
    return `  <text x="${LEFT - 10}" y="${y + 14}" text-anchor="end">${workload}</text>
  <rect x="${LEFT}" y="${y}" width="${x(share) - LEFT}" height="18" rx="2" fill="${share < target ? MISSED : MET}"/>
  <rect x="${x(target) - 1}" y="${y - 4}" width="2" height="26" fill="#444c56" stroke="#fff" stroke-width="0.5"/>
  <text x="${x(Math.max(share, target)) + 8}" y="${y + 14}">${share.toFixed(2)}</text>`
  })
  const title = 'Share of the floor’s rate. The tick is the target.'
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${LEFT + PLOT + 50}" height="${TOP + rows.length * ROW}" font-family="sans-serif" font-size="13" fill="${INK}">
  <title>${title}</title>
  <text x="${LEFT}" y="22">${title}</text>
${bars.join('\n')}
</svg>
`
}
