import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,tools,test,examples}/**/*.test.ts'],
    globalSetup: ['test/board/global-setup.ts', 'test/support/global-setup.ts'],
    // These only end a hang. No test measures speed, and a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
})
