import openapiTS, { astToString } from 'openapi-typescript'
import ts from 'typescript'
import { specUrl } from '../../packages/contract/src/spec/document.ts'

const { NumberKeyword, BigIntKeyword, StringKeyword } = ts.SyntaxKind

/** The integers that can outgrow a double, with every form in which they travel exactly. */
const EXACT_FORMS: Record<string, ts.KeywordTypeSyntaxKind[]> = {
  '#/components/schemas/Revision': [NumberKeyword, BigIntKeyword, StringKeyword],
  '#/components/schemas/Checkpoint': [NumberKeyword, BigIntKeyword],
}

export async function typesSource(): Promise<string> {
  const nodes = await openapiTS(specUrl, {
    // Otherwise a request member with a default becomes required.
    defaultNonNullable: false,
    transform(_schema, { path = '' }): ts.TypeNode | undefined {
      const forms = EXACT_FORMS[path]?.map((kind) => ts.factory.createKeywordTypeNode(kind))
      return forms && ts.factory.createUnionTypeNode(forms)
    },
  })
  return astToString(nodes)
}
