import { readdir, readFile } from 'node:fs/promises'
import { Hono } from 'hono'
import { getMimeType } from 'hono/utils/mime'
import type { Exposure } from '../edge/edge.ts'
import { hostName } from '../edge/hosts.ts'

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  // No string becomes markup, except through the sanitiser.
  "require-trusted-types-for 'script'",
  'trusted-types dompurify layout-worker',
].join('; ')

const PAGE = 'index.html'
const SPEC = 'openapi.v0.yaml'

/** How to answer each path. */
type Site = Map<string, () => Response>

/**
 * The web board and the spec. They hold no data, so they need no token.
 * Any other request, and any with a Host that is not allowed, passes on to the edge.
 */
export function uiRoutes(exposure: Exposure, buildDir: URL = new URL('.', import.meta.url)): Hono {
  let site: Promise<Site> | undefined
  return new Hono().get('*', async (context, next) => {
    const { path } = context.req
    if (!exposure.allowsHost(hostName(context.req.header('host') ?? ''))) return next()
    // Relative, so that they hold behind a proxy that adds a prefix.
    if (path === '/' && context.req.header('accept')?.includes('text/html')) return context.redirect('ui')
    if (path === '/ui/') return context.redirect(`../ui${new URL(context.req.url).search}`)
    if (!/^\/ui(\/|$)/.test(path) && path !== `/${SPEC}`) return next()

    site ??= readSite(buildDir).catch((error) => {
      site = undefined
      throw error
    })
    return (await site).get(path)?.() ?? next()
  })
}

/** All at once, so that the page and its parts stay a set when Strand is upgraded under a running server. */
async function readSite(buildDir: URL): Promise<Site> {
  const site: Site = new Map()
  const add = async (path: string, file: string, caching: string): Promise<void> => {
    const body = await readFile(new URL(file, buildDir))
    const headers = {
      // As plain text, a browser shows the spec instead of saving it.
      'Content-Type': getMimeType(file) ?? 'text/plain; charset=utf-8',
      'Cache-Control': caching,
      'Content-Security-Policy': POLICY,
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
    }
    site.set(path, () => new Response(body, { headers }))
  }
  await add(`/${SPEC}`, SPEC, 'no-cache')
  for (const name of await readdir(new URL('ui', buildDir))) {
    if (name === PAGE) await add('/ui', `ui/${name}`, 'no-cache')
    // The name holds a hash of the content.
    else await add(`/ui/${name}`, `ui/${name}`, 'max-age=31536000, immutable')
  }
  return site
}
