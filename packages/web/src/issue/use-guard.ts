import { isProblem, type Schemas } from '@strand/client'
import { useEffect, useState } from 'preact/hooks'
import { api } from '../live/connection.ts'
import { useWrite } from '../live/use-write.ts'

type Details = Schemas['IssueDetails']

export interface Guard {
  /** The issue when the dialog opened. */
  readonly opened?: Details
  /** Set once a write has been refused because the issue became this. */
  readonly conflict?: Details
  readonly busy: boolean
  readonly error: unknown
  run(write: (actor: string, seen: Details) => Promise<unknown>): Promise<void>
}

/** Gives a write the last version that the person was shown, to guard itself with, and catches the refusal. */
export function useGuard(id: string): Guard {
  const [reading] = useState(() => api().getIssue(id))
  const [opened, setOpened] = useState<Details | undefined>(undefined)
  const [conflict, setConflict] = useState<Details | undefined>(undefined)
  const [loadError, setLoadError] = useState<unknown>(undefined)
  const { busy, error, run } = useWrite()
  useEffect(() => void reading.then(setOpened, setLoadError), [reading])
  return {
    opened,
    conflict,
    busy,
    error: loadError ?? error,
    run: (write) =>
      run(async (actor) => {
        const seen = conflict ?? (await reading)
        try {
          await write(actor, seen)
        } catch (refusal) {
          if (!isProblem(refusal, 'precondition_failed')) throw refusal
          setConflict(await api().getIssue(id))
        }
      }),
  }
}
