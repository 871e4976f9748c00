import { cobertura } from './coverage/cobertura.js';
import { coveragePy } from './coverage/coverage-py.js';
import { goProfile } from './coverage/go-profile.js';
import { istanbul } from './coverage/istanbul.js';
import { lcov } from './coverage/lcov.js';
import type { JsonFormat, LineFormat, XmlFormat } from './format.js';
import { goTest } from './results/go-test.js';
import { junit } from './results/junit.js';
import { trx } from './results/trx.js';

// Every format that can be read, by its syntax.

export const XML_FORMATS: readonly XmlFormat[] = [junit, trx, cobertura];

export const JSON_FORMATS: readonly JsonFormat[] = [istanbul, coveragePy];

export const LINE_FORMATS: readonly LineFormat[] = [goTest, lcov, goProfile];
