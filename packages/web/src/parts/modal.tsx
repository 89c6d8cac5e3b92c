import type { ComponentChildren, JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { explain } from '../live/use-write.ts'

interface ModalProps {
  title: string
  wide?: boolean
  /** Escape does not dismiss it. */
  sticky?: boolean
  onClose?(): void
  onSubmit(): void
  children: ComponentChildren
}

/** A form in a dialog. */
export function Modal({ title, wide, sticky, onClose, onSubmit, children }: ModalProps): JSX.Element {
  const box = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    box.current?.showModal()
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }))
  }, [])
  return (
    <dialog
      ref={box}
      class={wide ? 'modal wide' : 'modal'}
      aria-labelledby={titleId}
      onKeyDown={(event) => sticky && event.key === 'Escape' && event.preventDefault()}
      onClose={() => (sticky ? box.current?.showModal() : onClose?.())}
    >
      <Form onSubmit={onSubmit}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </Form>
    </dialog>
  )
}

/** Ctrl+Enter submits it from any field. */
export function Form({ onSubmit, children }: Pick<ModalProps, 'onSubmit' | 'children'>): JSX.Element {
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit()
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit()
      }}
    >
      {children}
    </form>
  )
}

export function Buttons(props: { submit: string; busy?: boolean; onCancel?(): void }): JSX.Element {
  return (
    <footer class="buttons">
      {props.onCancel && (
        <button type="button" onClick={props.onCancel}>
          Cancel
        </button>
      )}
      <button type="submit" class="primary" aria-busy={props.busy}>
        {props.submit}
      </button>
    </footer>
  )
}

export function Failure({ error }: { error: unknown }): JSX.Element | null {
  return error ? (
    <p class="notice failure" role="alert">
      {explain(error)}
    </p>
  ) : null
}
