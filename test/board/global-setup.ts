import { findChromium, NO_CHROMIUM } from '../../tools/board/chromium.ts'

export default function setup(): (() => void) | undefined {
  if (findChromium()) return undefined
  if (process.env.CI === 'true') throw new Error(`CI may not skip the browser tests. ${NO_CHROMIUM}`)
  return () => console.warn(`No Chromium was found, so the browser tests were SKIPPED. ${NO_CHROMIUM}`)
}
