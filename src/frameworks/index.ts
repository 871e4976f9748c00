import { cargo } from './cargo.js';
import { dart, flutter } from './dart/index.js';
import { dotnet } from './dotnet/index.js';
import type { Framework } from './framework.js';
import { go } from './go.js';
import { angular } from './javascript/angular.js';
import { bun } from './javascript/bun.js';
import { deno } from './javascript/deno.js';
import { jest } from './javascript/jest.js';
import { mocha } from './javascript/mocha.js';
import { nodeTest } from './javascript/node-test.js';
import { nuxt } from './javascript/nuxt.js';
import { vitest } from './javascript/vitest.js';
import { gradle } from './jvm/gradle.js';
import { maven } from './jvm/maven.js';
import { phpunit } from './phpunit.js';
import { playwright } from './playwright.js';
import { pytest } from './python/pytest.js';
import { unittest } from './python/unittest.js';
import { minitest } from './ruby/minitest.js';
import { rspec } from './ruby/rspec.js';

/** Every framework that is supported. Suites run in this order, and of two equal findings the earlier wins. */
export const FRAMEWORKS: readonly Framework[] = [
  angular,
  nuxt,
  vitest,
  jest,
  mocha,
  nodeTest,
  deno,
  bun,
  pytest,
  unittest,
  rspec,
  minitest,
  go,
  cargo,
  phpunit,
  dotnet,
  dart,
  flutter,
  maven,
  gradle,
  playwright,
];

export const frameworkNamed = (id: string | undefined): Framework | undefined =>
  FRAMEWORKS.find((framework) => framework.id === id);
