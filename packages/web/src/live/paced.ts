/** Nobody reads faster, and the frames between are left free for scrolling and typing. */
const PAUSE_MS = 250

/** Returns a function that asks for `draw`: in the next frame after a quiet spell, else after a pause. */
export function paced(draw: () => void): () => void {
  let asked = false
  let notBefore = 0
  const run = (): void => {
    asked = false
    notBefore = performance.now() + PAUSE_MS
    draw()
  }
  return () => {
    if (asked) return
    asked = true
    setTimeout(() => requestAnimationFrame(run), notBefore - performance.now())
  }
}
