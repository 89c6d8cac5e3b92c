import { parse } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { withMarkedBlock } from './marked-block.ts'
import { withStartHook } from './start-hook.ts'

const BLOCK = '<!-- BEGIN STRAND -->\nnew\n<!-- END STRAND -->'
const ENTRY = { hooks: [{ type: 'command', command: 'strand prime --hook-json' }] }
const crlf = (text: string) => text.replaceAll('\n', '\r\n')

describe('the marked block', () => {
  const edit = (text: string) => withMarkedBlock('AGENTS.md', text, 'new')

  test.each([
    ['', `${BLOCK}\n`],
    ['\uFEFF', `\uFEFF${BLOCK}\n`],
    ['# Rules', `# Rules\n\n${BLOCK}\n`],
    [crlf('\uFEFF# Règles\n'), crlf(`\uFEFF# Règles\n\n${BLOCK}\n`)],
    ['See `<!-- BEGIN STRAND -->`\n', `See \`<!-- BEGIN STRAND -->\`\n\n${BLOCK}\n`],
    [crlf(`a $&\n${BLOCK.replace('new', 'old\nolder')}  \nb`), crlf(`a $&\n${BLOCK}  \nb`)],
  ])('turns %j into %j, and then changes nothing', (before, after) => {
    expect(edit(before)).toBe(after)
    expect(edit(after)).toBe(after)
  })

  test.each(['<!-- BEGIN STRAND -->\nmine', 'mine\n<!-- END STRAND -->', `${BLOCK}\nmine\n${BLOCK}`])(
    'is refused where its extent is unclear: %j',
    (text) => {
      expect(() => edit(text)).toThrow('AGENTS.md must have one')
    },
  )
})

describe('the start-up hook', () => {
  const edit = (text: string) => withStartHook('settings.json', text)
  const read = (text: string) => parse(text.trim(), [], { allowTrailingComma: true, allowEmptyContent: true })

  test.each([
    '{}',
    '{"model":"x","big":1.50e400}',
    crlf('\uFEFF// mine\n{\n\t"a": 1, // one\n\t/* two */ "b": [2,],\n}\n'),
    '{ // nothing yet\n}',
    '{"hooks": {"Stop": []}}',
    '{"hooks": {}, "hooks": {"SessionStart": []}}',
    '{"hooks": {"SessionStart": [null, {"hooks": [{"type": "command", "command": "make"}]}]}}',
  ])('goes into %j as one insertion, once', (before) => {
    const after = edit(before)
    const at = [...before].findIndex((character, index) => character !== after[index])
    expect(after.slice(0, at) + after.slice(at + after.length - before.length)).toBe(before)
    const { hooks = {}, ...others } = read(before)
    const SessionStart = [ENTRY, ...(hooks.SessionStart ?? [])]
    expect(read(after)).toEqual({ ...others, hooks: { ...hooks, SessionStart } })
    expect(/(?<!\r)\n/.test(after)).toBe(!before.includes('\r\n'))
    expect(edit(after)).toBe(after)
  })

  test('follows the indentation of the file', () => {
    const laidOut = (value: object, step = '\t') => `${JSON.stringify(value, null, step)}\n`
    expect(edit('')).toBe(laidOut({ hooks: { SessionStart: [ENTRY] } }, '  '))
    expect(edit(laidOut({ hooks: { Stop: [] } }))).toBe(
      laidOut({ hooks: { SessionStart: [ENTRY], Stop: [] } }),
    )
    expect(read(edit('// mine'))).toEqual({ hooks: { SessionStart: [ENTRY] } })
  })

  test('is left as its user has changed it', () => {
    const text = '{"hooks":{"SessionStart":[{"hooks":[{"command":"/opt/strand -C app prime --full"}]}]}}'
    expect(edit(text)).toBe(text)
  })

  test.each([
    ['{\n"a": 1\n"b": 2}', 'settings.json:3: This is not valid JSON (CommaExpected)'],
    ['[]', 'The file must be a JSON object'],
    ['{"hooks": []}', '"hooks" must be a JSON object'],
    ['{"hooks": {"SessionStart": {}}}', '"SessionStart" must be a JSON array'],
  ])('is refused in %j', (text, message) => {
    expect(() => edit(text)).toThrow(message)
  })
})
