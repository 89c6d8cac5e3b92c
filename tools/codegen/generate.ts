import { mapValues } from '../../packages/contract/src/spec/document.ts'
import { operationsSource } from './operations.ts'
import { requestRulesSource } from './request-rules.ts'
import { typesSource } from './types.ts'
import { validatorsDeclaration, validatorsSource } from './validators.ts'

const BANNER = '// Generated from spec/openapi.v0.yaml by `npx tsx tools/codegen/main.ts`. Do not edit.\n'

export const outputFolder: URL = new URL('../../packages/contract/src/generated/', import.meta.url)

/** The text of each generated file, by name. */
export async function generate(): Promise<Record<string, string>> {
  const sources = {
    'types.ts': await typesSource(),
    'operations.ts': operationsSource(),
    'request-rules.ts': requestRulesSource(),
    'validators.js': await validatorsSource(),
    'validators.d.ts': validatorsDeclaration,
  }
  return mapValues(sources, (source) => BANNER + source)
}
