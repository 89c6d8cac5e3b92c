// A user's program. install.sh compiles it against the installed declarations, then runs it.
import { equal } from 'node:assert/strict'
import { openWorkspace } from 'strand/core'

const workspace = await openWorkspace('.')
const audit = workspace.events('audit')
equal(await audit.append('installed', {}, { id: 'once' }), true)
equal(await audit.append('installed', {}, { id: 'once' }), false)
const [issue, appended] = await workspace.batch([
  (tx) => tx.createIssue({ actor: 'agent-1', title: 'Made through the library' }),
  audit.appending('created'),
])
equal(appended satisfies boolean, true)
// A search runs on the read thread, which is a file of its own.
equal((await workspace.listIssues({ search: 'the library' })).items[0]?.id, issue.id)
await workspace.close()

// @ts-expect-error: if the types had decayed to `any`, this would compile
workspace.noSuchMember
