import type { ComponentProps, JSX } from 'preact'
import { hrefFor, navigate, type Route } from '../state/route.ts'

/** A real link, so that it can be copied or opened in another tab, which does not load the page again. */
export function Link({ to, ...props }: { to: Partial<Route> } & ComponentProps<'a'>): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    navigate(to)
  }
  return <a {...(props as object)} href={hrefFor(to)} onClick={follow} />
}
