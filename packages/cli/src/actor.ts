import type { Config } from '@strand/core'

/** The actor when `--actor` is not given, in bd's order. */
export async function defaultActor(config: Config): Promise<string> {
  const { BEADS_ACTOR, USER } = process.env
  return BEADS_ACTOR || config.text('actor') || (await gitSetting('user.name')) || USER || 'unknown'
}

/** '' if the setting, or git, is missing. */
export async function gitSetting(key: string): Promise<string> {
  const { spawnSync } = await import('node:child_process')
  return spawnSync('git', ['config', '--get', key], { encoding: 'utf8' }).stdout?.trim() ?? ''
}
