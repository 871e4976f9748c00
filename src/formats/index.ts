import { clover } from './coverage/clover.js';
import { cobertura } from './coverage/cobertura.js';
import { coveragePy } from './coverage/coverage-py.js';
import { goProfile } from './coverage/go-profile.js';
import { istanbul } from './coverage/istanbul.js';
import { istanbulSummary } from './coverage/istanbul-summary.js';
import { jacoco } from './coverage/jacoco.js';
import { lcov } from './coverage/lcov.js';
import { opencover } from './coverage/opencover.js';
import { simplecov } from './coverage/simplecov.js';
import { sonar } from './coverage/sonar.js';
import type { Holds, JsonFormat, LineFormat, XmlFormat } from './format.js';
import { catch2 } from './results/catch2.js';
import { ctest } from './results/ctest.js';
import { ctrf } from './results/ctrf.js';
import { cucumberJson } from './results/cucumber-json.js';
import { dart } from './results/dart.js';
import { failsafe } from './results/failsafe.js';
import { goTest } from './results/go-test.js';
import { jestJson } from './results/jest-json.js';
import { junit } from './results/junit.js';
import { mochaJson } from './results/mocha-json.js';
import { mochaStream } from './results/mocha-stream.js';
import { mochawesome } from './results/mochawesome.js';
import { nunit } from './results/nunit.js';
import { playwrightJson } from './results/playwright-json.js';
import { robot } from './results/robot.js';
import { rspecJson } from './results/rspec-json.js';
import { tap } from './results/tap.js';
import { teamcity } from './results/teamcity.js';
import { testng } from './results/testng.js';
import { trx } from './results/trx.js';
import { xunit } from './results/xunit.js';

/** Every format that can be read, by what it holds and by its syntax. */
export const FORMATS: Record<Holds, { xml: XmlFormat[]; json: JsonFormat[] }> = {
  results: {
    xml: [junit, trx, nunit, xunit, testng, robot, ctest, catch2, failsafe],
    json: [jestJson, mochaJson, rspecJson, playwrightJson, ctrf, mochawesome, cucumberJson],
  },
  coverage: {
    xml: [sonar, cobertura, clover, jacoco, opencover],
    json: [istanbul, istanbulSummary, simplecov, coveragePy],
  },
};

/** TAP is last, since the output that the others quote may be TAP. */
export const LINE_FORMATS: readonly LineFormat[] = [goTest, dart, mochaStream, lcov, goProfile, teamcity, tap];

export const holdsOf = (format: LineFormat): Holds => ([lcov, goProfile].includes(format) ? 'coverage' : 'results');
