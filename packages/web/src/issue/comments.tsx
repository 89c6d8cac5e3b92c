import type { Comment } from '@strand/client'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { api } from '../live/connection.ts'
import { useWrite } from '../live/use-write.ts'
import { Actor } from '../parts/badges.tsx'
import { Markdown } from '../parts/markdown.tsx'
import { Buttons, Failure, Form } from '../parts/modal.tsx'
import { Ago } from '../parts/time.tsx'
import { useFirst } from '../parts/use-first.tsx'

/** Unsent text by issue, so that a look at another issue does not lose it. */
const unsent = new Map<string, string>()

export function Comments({ id, comments }: { id: string; comments: readonly Comment[] }): JSX.Element {
  const [latest, more] = useFirst(comments.toReversed(), 30)
  const [text, setText] = useState(unsent.get(id) ?? '')
  const { busy, error, run } = useWrite()
  const type = (typed: string): void => {
    unsent.set(id, typed)
    setText(typed)
  }
  const send = async (author: string): Promise<void> => {
    await api().addComment(id, { author, text })
    if (unsent.get(id) === text) type('')
  }
  return (
    <section>
      <h3>Comments</h3>
      {more}
      {latest.reverse().map((comment) => (
        <article key={comment.id} class="comment">
          <header>
            <Actor name={comment.author} />
            <Ago at={comment.created_at} />
          </header>
          <Markdown text={comment.text} />
        </article>
      ))}
      <Form onSubmit={() => run(send)}>
        <textarea
          required
          aria-label="Comment"
          aria-keyshortcuts="m"
          placeholder="Leave a comment"
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Failure error={error} />
        {text && <Buttons submit="Comment" busy={busy} />}
      </Form>
    </section>
  )
}
