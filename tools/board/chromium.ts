import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

export const NO_CHROMIUM = 'Install Chromium or Chrome, or name its program in STRAND_TEST_CHROMIUM.'

/** The browser that this machine already has. Nothing is downloaded. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => NAMES.map((name) => join(dir, name)))
  return process.env.STRAND_TEST_CHROMIUM || [...onPath, ON_MACOS].find((path) => existsSync(path))
}
