import { goProfile } from '../coverage/go-profile.js';
import { lcov } from '../coverage/lcov.js';
import type { Holds, LineFormat } from '../format.js';
import { dart } from '../results/dart.js';
import { goTest } from '../results/go-test.js';
import { mochaStream } from '../results/mocha-stream.js';
import { tap } from '../results/tap.js';
import { teamcity } from '../results/teamcity.js';

/** TAP is last, since the output that the others quote may be TAP. */
export const LINE_FORMATS: readonly LineFormat[] = [goTest, dart, mochaStream, lcov, goProfile, teamcity, tap];

export const holdsOf = (format: LineFormat): Holds => ([lcov, goProfile].includes(format) ? 'coverage' : 'results');
