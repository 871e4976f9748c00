/** The public names of the frameworks. `script` stands for any runner that is not known. */
export const FRAMEWORK_IDS = [
  'angular',
  'nuxt',
  'vitest',
  'jest',
  'mocha',
  'node-test',
  'deno',
  'bun',
  'pytest',
  'unittest',
  'rspec',
  'minitest',
  'go',
  'cargo',
  'phpunit',
  'dotnet',
  'dart',
  'flutter',
  'maven',
  'gradle',
  'playwright',
  'script',
] as const;

export type FrameworkId = (typeof FRAMEWORK_IDS)[number];
