// A user's program. install.sh compiles it against the installed declarations, then runs it.
import { equal } from 'node:assert/strict'
import { openWorkspace } from 'strand/core'

const workspace = await openWorkspace('.')
const audit = workspace.events('audit')
equal(await audit.append('installed', {}, { id: 'once' }), true)
equal(await audit.append('installed', {}, { id: 'once' }), false)
await workspace.close()

// @ts-expect-error: if the types had decayed to `any`, this would compile
workspace.noSuchMember
