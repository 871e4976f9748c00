import { cargo } from './cargo.js';
import type { Framework } from './framework.js';
import { go } from './go.js';
import { jest } from './javascript/jest.js';
import { mocha } from './javascript/mocha.js';
import { nodeTest } from './javascript/node-test.js';
import { vitest } from './javascript/vitest.js';
import { pytest } from './python/pytest.js';

/** Every framework that is supported. Suites run in this order, and of two equal findings the earlier wins. */
export const FRAMEWORKS: readonly Framework[] = [vitest, jest, mocha, nodeTest, pytest, go, cargo];

export const frameworkNamed = (id: string | undefined): Framework | undefined =>
  FRAMEWORKS.find((framework) => framework.id === id);
