import { flatten, mapValues, spec } from '@strand/contract/spec'
import { canonicalRecords } from '@strand/core'
import { describe, expect, test } from 'vitest'
import { differences, PINNED_SCHEMAS } from './compare.ts'

/** A schema with its references written out, so that an edit to it touches no other. */
function inline(schema) {
  const { properties, items, ...rest } = structuredClone(flatten(schema))
  return { ...rest, properties: properties && mapValues(properties, inline), items: items && inline(items) }
}

/** The differences after an edit to a copy of one side of one schema. */
function afterEditing(name, side, edit) {
  const schema = inline(spec.components.schemas[name])
  const shape = JSON.parse(JSON.stringify(canonicalRecords[name]))
  edit(side === 'the spec' ? schema.properties : shape, schema)
  return differences({ ...spec.components.schemas, [name]: schema }, { ...canonicalRecords, [name]: shape })
}

test('the thirteen pinned schemas equal the records that core renders from', () => {
  expect(Object.keys(canonicalRecords)).toHaveLength(13)
  expect(differences(spec.components.schemas, canonicalRecords)).toEqual([])
})

test('a whole schema that either side lacks is named', () => {
  const { Cycle: _schema, ...schemas } = spec.components.schemas
  const { TreeNode: _shape, ...records } = canonicalRecords
  expect(differences(schemas, records)).toEqual([
    'TreeNode: missing from core',
    'Cycle: missing from the spec',
  ])
})

describe.each([
  ['the spec', 'core'],
  ['core', 'the spec'],
])('an edit to %s', (side, other) => {
  const fact = (what, edited, unedited) =>
    side === 'core'
      ? `${what} is ${unedited} in the spec and ${edited} in core`
      : `${what} is ${edited} in the spec and ${unedited} in core`
  const membersOf = (value) => value.properties ?? value.shape

  test.each(PINNED_SCHEMAS)('that adds, drops, renames or retypes a member of %s is named', (name) => {
    const [member, { type }] = Object.entries(canonicalRecords[name]).at(-1)
    const added = `${name}.novel: missing from ${other}`
    const dropped = `${name}.${member}: missing from ${side}`
    const newType = type === 'string' ? 'integer' : 'string'
    const add = (members) => Object.assign(members, { novel: members[member] })
    const drop = (members) => delete members[member]

    expect(afterEditing(name, side, () => {})).toEqual([])
    expect(afterEditing(name, side, add)).toEqual([added])
    expect(afterEditing(name, side, drop)).toEqual([dropped])
    expect(afterEditing(name, side, (members) => drop(add(members))).sort()).toEqual([added, dropped].sort())
    expect(afterEditing(name, side, (members) => Object.assign(members[member], { type: newType }))).toEqual([
      `${name}.${member}: ${fact('type', newType, type)}`,
    ])
  })

  test('that changes whether a member is required, nullable or a time is named', () => {
    const found = afterEditing('Issue', side, (members, schema) => {
      if (side === 'core') members.status.required = true
      else schema.required.push('status')
      members.owner.nullable = true
      members.due_at.format = undefined
    })
    expect(found).toEqual([
      `Issue.status: ${fact('required', true, false)}`,
      `Issue.owner: ${fact('nullable', true, false)}`,
      `Issue.due_at: ${fact('date-time', false, true)}`,
    ])
  })

  test('deep inside a nested object or a list is named by its path', () => {
    const found = afterEditing('EventRecord', side, ({ issue, dep }) => {
      membersOf(issue).labels.items.type = 'integer'
      delete membersOf(membersOf(issue).comments.items).author
      delete membersOf(dep).kind
    })
    expect(found).toEqual([
      `EventRecord.issue.labels[]: ${fact('type', 'integer', 'string')}`,
      `EventRecord.issue.comments[].author: missing from ${side}`,
      `EventRecord.dep.kind: missing from ${side}`,
    ])
  })
})
