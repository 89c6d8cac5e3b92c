import type { Request } from 'autocannon'
import { sampleId } from './sample-workspace.ts'

/** The requests of one round, which each connection sends one after another. */
export type Workload = Request[]

interface Round {
  actor: string
  claimed: string
}

const API = '/v0/beads'
const DESCRIPTION = 'The upload stalls when the queue is full. '.repeat(14)
/** A prime, so that the walk visits every issue before it repeats. */
const STRIDE = 10_007

export function newIssue(actor: string, title = 'Retry a stalled upload'): string {
  return JSON.stringify({ actor, title, description: DESCRIPTION, issue_type: 'task', priority: 2 })
}

function varying(
  method: Request['method'],
  build: (round: Round) => { path: string; body?: string },
): Request {
  return {
    method,
    setupRequest(request, round) {
      const { path, body } = build(round as Round)
      return { ...request, path: API + path, body }
    },
  }
}

export function workloadsFor(issues: number): Record<string, Workload> {
  let turn = 0
  const anyId = (): string => sampleId((++turn * STRIDE) % issues)

  const show = varying('GET', () => ({ path: `/issues/${anyId()}` }))
  const ready: Request = { method: 'GET', path: `${API}/ready?limit=100&sort=priority` }
  const create: Request = { method: 'POST', path: `${API}/issues`, body: newIssue('planner') }
  const claim: Request = {
    ...varying('POST', (round) => {
      round.actor = `agent-${++turn}`
      return {
        path: '/issues:claimNext?sort=priority&type=task',
        body: JSON.stringify({ actor: round.actor }),
      }
    }),
    onResponse(_status, body, round) {
      Object.assign(round, { claimed: JSON.parse(body).claimed?.id })
    },
  }
  const comment = varying('POST', ({ actor, claimed }) => ({
    path: `/issues/${claimed}/comments`,
    body: JSON.stringify({ author: actor, text: 'The retry holds under load.' }),
  }))
  const close = varying('POST', ({ actor, claimed }) => ({
    path: `/issues/${claimed}:close`,
    body: JSON.stringify({ actor, reason: 'done' }),
  }))
  const patch = varying('PATCH', () => ({
    path: `/issues/${anyId()}`,
    body: JSON.stringify({
      actor: 'planner',
      patch: { priority: turn % 5, notes: `Triaged in turn ${turn}` },
    }),
  }))

  return {
    show: [show],
    ready: [ready],
    list: [{ method: 'GET', path: `${API}/issues?limit=50&label=area:queue` }],
    mixed: [patch, ready, show, show, show],
    create: [create],
    agent: [create, claim, comment, close],
  }
}
