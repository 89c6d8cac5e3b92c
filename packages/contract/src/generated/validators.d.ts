// Generated from spec/openapi.v0.yaml by `npx tsx tools/codegen/main.ts`. Do not edit.
import type { Validator } from '../table.ts'
import type { operations } from './types.ts'

export const validators: Partial<Record<keyof operations, Validator>>
