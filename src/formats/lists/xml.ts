import { clover } from '../coverage/clover.js';
import { cobertura } from '../coverage/cobertura.js';
import { jacoco } from '../coverage/jacoco.js';
import { opencover } from '../coverage/opencover.js';
import { sonar } from '../coverage/sonar.js';
import type { Holds, XmlFormat } from '../format.js';
import { catch2 } from '../results/catch2.js';
import { ctest } from '../results/ctest.js';
import { failsafe } from '../results/failsafe.js';
import { junit } from '../results/junit.js';
import { nunit } from '../results/nunit.js';
import { robot } from '../results/robot.js';
import { testng } from '../results/testng.js';
import { trx } from '../results/trx.js';
import { xunit } from '../results/xunit.js';

export const XML_FORMATS: Record<Holds, XmlFormat[]> = {
  results: [junit, trx, nunit, xunit, testng, robot, ctest, catch2, failsafe],
  coverage: [sonar, cobertura, clover, jacoco, opencover],
};
