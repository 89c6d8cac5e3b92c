import type { JSX } from 'preact'
import type { LucideIcon } from './icons.ts'

interface IconButtonProps {
  Icon: LucideIcon
  title: string
  shortcut: string
  onClick(): void
}

export function IconButton({ Icon, shortcut, ...props }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="quiet icon" aria-keyshortcuts={shortcut} {...props}>
      <Icon />
    </button>
  )
}
