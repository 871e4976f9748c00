// Breaks source files of a project one at a time, and fails if `mode: affected` misses a failure that the full suite has.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { cli } from './measure.mjs';
import { repositoryWith, upTo } from './project.mjs';
import { printHeader, printRow } from './tables.mjs';

const MODULES = 50;
/** Each module uses up to two earlier ones, and every fifth has no test of its own. */
const usedBy = (n) => [
  ...new Set([Math.floor(n / 3), (n * 7) % 11].filter((other) => other < n && (n + other) % 3 !== 0)),
];
const resultOf = (n) => usedBy(n).reduce((sum, other) => sum + resultOf(other), 1);
const tested = upTo(MODULES).filter((n) => n % 5 !== 0);

const PROJECTS = {
  Jest: {
    manifest: '{ "scripts": { "test": "jest --runInBand" } }',
    source: (n) => [
      `src/m${n}.js`,
      `module.exports = () => ${[...usedBy(n).map((other) => `require('./m${other}')()`), '1'].join(' + ')};\n`,
    ],
    test: (n) => [`src/m${n}.test.js`, `test('m${n}', () => expect(require('./m${n}')()).toBe(${resultOf(n)}));\n`],
  },
  Vitest: {
    manifest: '{ "type": "module", "scripts": { "test": "vitest --globals --no-isolate" } }',
    source: (n) => [
      `src/m${n}.js`,
      `${usedBy(n)
        .map((other) => `import m${other} from './m${other}.js';`)
        .join('')}export default () => ${[...usedBy(n).map((other) => `m${other}()`), '1'].join(' + ')};\n`,
    ],
    test: (n) => [
      `src/m${n}.test.js`,
      `import m from './m${n}.js'; test('m${n}', () => expect(m()).toBe(${resultOf(n)}));\n`,
    ],
  },
};

export async function affected({ quick }) {
  const broken = upTo(MODULES).filter((n) => (quick ? n === 5 : n % 7 === 0));
  printHeader('Affected tests', ['Project', 'Files broken', 'Failures of the full suite', 'Missed', 'Tests saved']);
  for (const [name, { manifest, source, test }] of Object.entries(PROJECTS)) {
    const cwd = repositoryWith([['package.json', manifest], ...upTo(MODULES).map(source), ...tested.map(test)]);
    const run = async (mode) => (await cli(cwd, 'run', '--mode', mode)).result;
    const tally = { failures: 0, missed: 0, all: 0, chosen: 0 };
    for (const [file, text] of broken.map(source)) {
      writeFileSync(path.join(cwd, file), text.replace(/1;\n$/, '2;\n'));
      const [full, chosen] = [await run('full-suite'), await run('affected')];
      writeFileSync(path.join(cwd, file), text);
      const found = new Set(chosen.failures.map(({ test_name }) => test_name));
      tally.failures += full.failures.length;
      tally.missed += full.failures.filter(({ test_name }) => !found.has(test_name)).length;
      tally.all += full.summary.total;
      tally.chosen += chosen.summary.total;
    }
    const saved = Math.round(100 * (1 - tally.chosen / tally.all));
    printRow([name, broken.length, tally.failures, tally.missed, `${saved}%`]);
    if (tally.missed > 0 || tally.failures === 0) process.exitCode = 1;
  }
}
