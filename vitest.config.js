import { configDefaults, defineConfig } from 'vitest/config';

const needToolchains = ['test/toolchains/**/*.test.js', 'test/workflows/**/*.test.js'];
const slow = [
  'test/frameworks/{dart/stand-in,{jest,mocha}/contract,javascript/{scripts,traps},hooks/changed-runners}.test.js',
  'test/commands/{baseline,changes,excuses,fix,merge}.test.js',
  'test/{github/reporter,run/container,run/processes}.test.js',
  'test/release/**/*.test.js',
];
const shared = { testTimeout: 120_000, hookTimeout: 120_000, maxConcurrency: 2, maxWorkers: 2 };

// `core` and `slow` need only Node and npm. `npm test` runs the first, and each of the others has a script of its name.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['test/**/*.test.js'],
          exclude: [...configDefaults.exclude, 'test/samples/**', ...slow, ...needToolchains],
        },
      },
      { test: { ...shared, name: 'slow', include: slow } },
      { test: { ...shared, name: 'toolchains', include: needToolchains, testTimeout: 300_000 } },
    ],
  },
});
