import { coveragePy } from '../coverage/coverage-py.js';
import { istanbul } from '../coverage/istanbul.js';
import { istanbulSummary } from '../coverage/istanbul-summary.js';
import { simplecov } from '../coverage/simplecov.js';
import type { Holds, JsonFormat } from '../format.js';
import { ctrf } from '../results/ctrf.js';
import { cucumberJson } from '../results/cucumber-json.js';
import { jestJson } from '../results/jest-json.js';
import { mochaJson } from '../results/mocha-json.js';
import { mochawesome } from '../results/mochawesome.js';
import { playwrightJson } from '../results/playwright-json.js';
import { rspecJson } from '../results/rspec-json.js';

export const JSON_FORMATS: Record<Holds, JsonFormat[]> = {
  results: [jestJson, mochaJson, rspecJson, playwrightJson, ctrf, mochawesome, cucumberJson],
  coverage: [istanbul, istanbulSummary, simplecov, coveragePy],
};
