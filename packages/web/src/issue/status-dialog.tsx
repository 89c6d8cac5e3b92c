import { isProblem } from '@strand/client'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { api } from '../live/connection.ts'
import { Buttons, Failure, Modal } from '../parts/modal.tsx'
import { closeDialog } from '../state/dialogs.ts'
import { Conflict } from './conflict.tsx'
import { useGuard } from './use-guard.ts'

export function ChangeStatus({ id, verb }: { id: string; verb: 'close' | 'reopen' }): JSX.Element {
  const guard = useGuard(id)
  const [reason, setReason] = useState('')
  const [force, setForce] = useState(false)
  const name = verb === 'close' ? 'Close' : 'Reopen'
  const submit = (): Promise<void> =>
    guard.run(async (guarded) => {
      const request = { ...guarded, reason: reason.trim() || undefined }
      await (verb === 'close' ? api().closeIssue(id, { ...request, force }) : api().reopenIssue(id, request))
      closeDialog()
    })
  return (
    <Modal title={`${name} ${id}`} onClose={closeDialog} onSubmit={submit}>
      <Conflict guard={guard} />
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
