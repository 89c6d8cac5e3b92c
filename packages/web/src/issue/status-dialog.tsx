import { isProblem } from '@strand/client'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { forgetClaim } from '../live/claims.ts'
import { api } from '../live/connection.ts'
import { Buttons, Failure, Modal } from '../parts/modal.tsx'
import { closeDialog, type StatusChange } from '../state/dialogs.ts'
import { Conflict } from './conflict.tsx'
import { useGuard } from './use-guard.ts'

const NAMES: Record<StatusChange, string> = { close: 'Close', reopen: 'Reopen', release: 'Release' }

export function ChangeStatus({ id, verb }: { id: string; verb: StatusChange }): JSX.Element {
  const guard = useGuard(id)
  const [reason, setReason] = useState('')
  const [force, setForce] = useState(false)
  const name = NAMES[verb]
  const holder = (guard.conflict ?? guard.opened)?.assignee
  const submit = (): Promise<void> =>
    guard.run(async (actor, { revision, assignee }) => {
      const request = { actor, reason: reason.trim() || undefined }
      if (verb === 'close') await api().closeIssue(id, { ...request, force, expected_version: revision })
      else if (verb === 'reopen') await api().reopenIssue(id, { ...request, expected_version: revision })
      else if (assignee) await api().releaseIssue(id, { ...request, expected_assignee: assignee })
      // In progress with no holder: there is no claim to name, and forcing could take a new one.
      else await api().updateIssue(id, { actor, patch: { status: 'open' }, expected_version: revision })
      forgetClaim(id)
      closeDialog()
    })
  return (
    <Modal title={`${name} ${id}`} onClose={closeDialog} onSubmit={submit}>
      <Conflict guard={guard} />
      {verb === 'release' && holder && (
        <p class="hint">This takes the issue from {holder}, and lets anyone claim it.</p>
      )}
      <label>
        Reason
        <input
          maxLength={255}
          placeholder="Optional"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
      <Failure error={guard.error} />
      {(force || isProblem(guard.error, 'not_closable')) && (
        <label class="check">
          <input type="checkbox" checked={force} onChange={() => setForce(!force)} />
          Close it despite open children and blockers
        </label>
      )}
      <Buttons
        submit={`${name} ${guard.conflict ? 'anyway' : 'issue'}`}
        busy={guard.busy}
        onCancel={closeDialog}
      />
    </Modal>
  )
}
