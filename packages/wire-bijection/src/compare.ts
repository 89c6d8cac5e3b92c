import { flatten, type Schema } from '@strand/contract/spec'
import type { Member, Shape } from '@strand/core'

/** The schemas that core renders from declarations of its own. */
export const PINNED_SCHEMAS = [
  'Issue',
  'IssueWithCounts',
  'IssueDetails',
  'IssueWithDependencyMetadata',
  'TreeNode',
  'Dependency',
  'Comment',
  'BondRef',
  'Statistics',
  'Cycle',
  'CycleMember',
  'IssueBlocking',
  'EventRecord',
] as const

/** Every way in which the spec and core disagree, each starting with `Schema.member`. */
export function differences(
  schemas: Readonly<Record<string, Schema>>,
  records: Readonly<Record<string, Shape>>,
): string[] {
  return [...new Set([...PINNED_SCHEMAS, ...Object.keys(records)])].flatMap((name) => {
    const [schema, shape] = [schemas[name], records[name]]
    return schema && shape ? compareShapes(name, flatten(schema), shape) : [missing(name, schema)]
  })
}

function compareShapes(path: string, { properties = {}, required = [] }: Schema, shape: Shape): string[] {
  const names = new Set([...Object.keys(properties), ...required, ...Object.keys(shape)])
  return [...names].flatMap((name) => {
    const [place, schema, member] = [`${path}.${name}`, properties[name], shape[name]]
    if (!schema || !member) return [missing(place, schema)]
    return [
      ...compareFact(place, 'required', required.includes(name), member.required),
      ...compareValues(place, flatten(schema), member),
    ]
  })
}

function compareValues(path: string, schema: Schema, member: Member): string[] {
  if (schema.type !== member.type) return compareFact(path, 'type', schema.type, member.type)
  const found = [
    ...compareFact(path, 'nullable', schema.nullable ?? false, member.nullable ?? false),
    ...compareFact(path, 'date-time', schema.format === 'date-time', member.format === 'date-time'),
  ]
  if (member.type === 'object') return [...found, ...compareShapes(path, schema, member.shape ?? {})]
  if (member.type !== 'array') return found
  if (!schema.items || !member.items) return [...found, missing(`${path}[]`, schema.items)]
  return [...found, ...compareValues(`${path}[]`, flatten(schema.items), member.items)]
}

function compareFact(path: string, fact: string, inSpec: unknown, inCore: unknown): string[] {
  return inSpec === inCore ? [] : [`${path}: ${fact} is ${inSpec} in the spec and ${inCore} in core`]
}

function missing(path: string, inSpec: Schema | undefined): string {
  return `${path}: missing from ${inSpec ? 'core' : 'the spec'}`
}
