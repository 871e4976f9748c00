import { configDefaults, defineConfig } from 'vitest/config';

const [slow, needToolchains] = [['test/**/*.slow.test.js'], ['test/**/*.toolchain.test.js']];
const shared = { testTimeout: 120_000, hookTimeout: 120_000, maxConcurrency: 2, maxWorkers: 2 };
// Vite would take a .cts file for JavaScript.
const oxc = { include: /\.[cm]?ts$/ };

// `core` and `slow` need only Node and npm. `npm test` runs the first, and each of the others has a script of its name.
export default defineConfig({
  test: {
    projects: [
      {
        oxc,
        test: {
          ...shared,
          name: 'core',
          include: ['test/**/*.test.js'],
          exclude: [...configDefaults.exclude, 'test/samples/**', ...slow, ...needToolchains],
        },
      },
      { oxc, test: { ...shared, name: 'slow', include: slow } },
      { oxc, test: { ...shared, name: 'toolchains', include: needToolchains, testTimeout: 300_000 } },
    ],
  },
});
