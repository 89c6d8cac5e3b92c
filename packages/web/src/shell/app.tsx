import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { Activity } from '../activity/activity.tsx'
import { Board } from '../board/board.tsx'
import { GraphView } from '../graph/graph-view.tsx'
import { CreateIssue, EditIssue } from '../issue/editor.tsx'
import { IssuePanel } from '../issue/panel.tsx'
import { ChangeStatus } from '../issue/status-dialog.tsx'
import { connection, workspace, workspaceName } from '../live/connection.ts'
import { dialog, nameQuestion } from '../state/dialogs.ts'
import { route } from '../state/route.ts'
import { Header } from './header.tsx'
import { Help } from './help.tsx'
import { pressShortcut, useKeys } from './keys.ts'
import { NamePrompt, TokenPrompt } from './prompts.tsx'
import { ConnectionBanner, Loading, Welcome } from './states.tsx'

export function App(): JSX.Element {
  useKeys(pressShortcut)
  const title = [route.value.issue, workspaceName.value, 'Strand'].filter(Boolean).join(' · ')
  useEffect(() => {
    document.title = title
  }, [title])
  return (
    <div class="app" data-status={connection.value.status}>
      <Header />
      <ConnectionBanner />
      <Content />
      <OpenDialog />
      {nameQuestion.value && <NamePrompt answer={nameQuestion.value} />}
      {connection.value.status === 'unauthenticated' && <TokenPrompt />}
    </div>
  )
}

function Content(): JSX.Element {
  const { view, issue } = route.value
  const current = workspace.value
  if (!current) return <Loading />
  const View = view === 'activity' ? Activity : view === 'graph' ? GraphView : Board
  return (
    <div class="content">
      <main>
        {current.deck.cards.size === 0 && View !== Activity ? <Welcome /> : <View workspace={current} />}
      </main>
      {issue && <IssuePanel id={issue} workspace={current} />}
    </div>
  )
}

function OpenDialog(): JSX.Element | null {
  const open = dialog.value
  if (!open) return null
  if (open.kind === 'help') return <Help />
  if (open.kind === 'create') return <CreateIssue />
  return open.kind === 'edit' ? <EditIssue id={open.id} /> : <ChangeStatus id={open.id} verb={open.kind} />
}
