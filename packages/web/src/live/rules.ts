/** The workspace's settings that bear on where an issue belongs. */
export interface Rules {
  readonly infraTypes: readonly string[]
  readonly pools: readonly string[]
}

const DEFAULT_INFRA_TYPES = ['agent', 'role', 'message']

export function rulesFrom(settings: readonly { key: string; value?: string }[]): Rules {
  // A list is written with commas, or as a JSON array.
  const list = (name: string): string[] =>
    (settings.find(({ key }) => key === name)?.value ?? '')
      .split(/[,"[\]]/)
      .map((item) => item.trim())
      .filter(Boolean)
  const infraTypes = list('types.infra')
  return { infraTypes: infraTypes.length > 0 ? infraTypes : DEFAULT_INFRA_TYPES, pools: list('claim.pools') }
}
