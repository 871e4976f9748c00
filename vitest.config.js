import { configDefaults, defineConfig } from 'vitest/config';

const needToolchains = ['test/toolchains/**/*.test.js', 'test/workflows/**/*.test.js'];
const shared = { testTimeout: 120_000, hookTimeout: 120_000, maxConcurrency: 2 };

// `npm test` runs the first project, which needs only Node and npm. `npm run test:toolchains` runs the second.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['test/**/*.test.js'],
          exclude: [...configDefaults.exclude, 'test/samples/**', ...needToolchains],
        },
      },
      { test: { ...shared, name: 'toolchains', include: needToolchains, testTimeout: 300_000 } },
    ],
  },
});
