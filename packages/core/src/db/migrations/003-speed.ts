import type { Dialect } from '../engine.ts'
import { cheapCommits } from './003-commits.ts'
import { indexes } from './003-indexes.ts'
import { longText } from './003-long-text.ts'
import { series } from './003-series.ts'

export function third(dialect: Dialect): string[] {
  return [
    // Or the triggers would report these as writes from outside, and consumers would have to start over.
    'update workspace set writing = 1',
    ...PARTS.flatMap((part) => part(dialect)),
    'update workspace set writing = 0',
  ]
}

const PARTS: readonly ((dialect: Dialect) => string[])[] = [longText, series, cheapCommits, indexes]
