import { afterAll, vi } from 'vitest'

// Files share a process, so none may leave its clock, variables or spies to the next.
afterAll(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})
