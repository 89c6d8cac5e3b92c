const ALIASES = new Map([
  ['mr', 'merge-request'],
  ['mol', 'molecule'],
  ['feat', 'feature'],
  ['enhancement', 'feature'],
  ['dec', 'decision'],
  ['adr', 'decision'],
])

export function expandTypeAlias(type: string): string {
  return ALIASES.get(type.toLowerCase()) ?? type
}
