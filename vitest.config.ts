import { defineConfig } from 'vitest/config';

/** Files that take long, or need a program other than Node. `npm test` leaves them out. */
const SLOW = '{test,course}/**/*.slow.test.ts';

const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    globalSetup: 'tools/bundle-course.ts',
    maxWorkers: 3,
    projects: [
      // Quick files share their workers, since importing the bot takes longer than most of their tests.
      {
        test: { name: 'quick', include: ['{test,course}/**/*.test.ts'], exclude: [SLOW], isolate: false, ...timeouts },
      },
      { test: { name: 'slow', include: [SLOW], ...timeouts } },
    ],
  },
});
