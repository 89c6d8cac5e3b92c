import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { unsetSetting } from '../../subjects/settings/stored.ts'
import { addIssue, call, engines, journalOf } from '../../testing/index.ts'
import type { Store } from '../../transactions/store.ts'
import { type InitOptions, initWorkspace } from './init.ts'
import { journalValues, setJournalSetting } from './journal-settings.ts'
import { openWorkspaceStore } from './open.ts'
import { folderWith } from './testing/index.ts'

function closedLater(store: Store) {
  onTestFinished(() => store.close())
  return store
}

async function init(options: InitOptions) {
  const result = await initWorkspace(options)
  closedLater(result.store)
  return result
}

describe.each(engines)('init on $name', ({ name, newLocation }) => {
  function newProject() {
    const { at, from } = folderWith()
    const location = newLocation()
    return {
      at,
      options: {
        ...from('My App'),
        ...('url' in location && { database: location.url, schema: location.schema }),
      },
    }
  }

  test('racing and repeated inits make one workspace, with the journal on', async () => {
    const { at, options } = newProject()
    const raced = await Promise.all([init(options), init(options)])
    expect(raced.map(({ created }) => created).sort()).toEqual([false, true])
    await addIssue(raced[0].store, 'My-App-1')

    const again = await init(options)
    expect(again).toMatchObject({ created: false, prefix: 'My-App' })
    expect(await journalOf(again.store)).toHaveLength(1)
    await expect(init({ ...options, prefix: 'other' })).rejects.toThrow('exists with the prefix "My-App"')
    expect(existsSync(at('My App/.beads'))).toBe(name === 'sqlite')
  })

  test('init gives a prefix again to a workspace whose prefix was unset', async () => {
    const { options } = newProject()
    const { store } = await init(options)
    await call(store, unsetSetting, { key: 'issue_prefix' })
    await expect(addIssue(store, 'app-1')).rejects.toThrow('strand init --prefix')

    expect(await init({ ...options, prefix: 'app' })).toMatchObject({ created: false, prefix: 'app' })
    expect(await addIssue(store, 'app-1')).toMatchObject({ id: 'app-1' })
  })

  test('a seed that fails leaves no workspace, and init can be run again', async () => {
    const { options } = newProject()
    await expect(
      init({ ...options, prefix: 'a', seed: () => Promise.reject(new Error('no')) }),
    ).rejects.toThrow('no')
    await expect(openWorkspaceStore(options)).rejects.toMatchObject({ code: 'no_workspace' })
    expect(await init({ ...options, prefix: 'b' })).toMatchObject({ created: true, prefix: 'b' })
  })

  test('a seed runs once, however long it turns out', async () => {
    let runs = 0
    const seed = async (write) => {
      runs++
      write.workload.expectLong()
    }
    await init({ ...newProject().options, seed })
    expect(runs).toBe(1)
  })

  test('a journal setting holds for whoever opens the workspace next', async () => {
    const { options } = newProject()
    const { store } = await init(options)
    expect(await setJournalSetting(store, 'events-journal-retain-days', '3')).toBe(
      name === 'sqlite' ? 'config.yaml' : 'database',
    )
    expect(await journalValues(closedLater(await openWorkspaceStore(options)))).toMatchObject({
      'events-journal': 'true',
      'events-journal-retain-days': '3',
    })
  })
})

test('the prefix is the one given, else the configured, else the suggested', async () => {
  const prefixOf = async (yaml: string, prefix?: string) =>
    (await init({ ...folderWith({ '.beads/config.yaml': yaml }).from('.'), prefix, suggestedPrefix: 'ids' }))
      .prefix
  expect(await prefixOf('issue-prefix: file', 'flag-')).toBe('flag')
  expect(await prefixOf('issue-prefix: file')).toBe('file')
  expect(await prefixOf('')).toBe('ids')
  await expect(prefixOf('', 'a b')).rejects.toThrow('prefix must be')
})

test('a journal that the workspace has turned off stays off', async () => {
  const { at, from } = folderWith({ '.beads/config.yaml': 'events-journal: false\n' })
  expect((await journalValues((await init(from('.'))).store))['events-journal']).toBe('false')
  expect(readFileSync(at('.beads/config.yaml'), 'utf8')).toBe('events-journal: false\n')
})
