// Prints the table on affected tests of docs/performance.md. It breaks each source file of a project in turn, and
// fails if the selection misses a failure that the full suite has.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CLI, printHeader, printRow, root, scratch } from './measure.mjs';

const MODULES = 50;
const upTo = (count) => Array.from({ length: count }, (_, place) => place);
/** Each module uses up to two earlier ones, and every fifth has no test of its own. */
const usedBy = (n) => [
  ...new Set([Math.floor(n / 3), (n * 7) % 11].filter((other) => other < n && (n + other) % 3 !== 0)),
];
const resultOf = (n) => usedBy(n).reduce((sum, other) => sum + resultOf(other), 1);
const tested = upTo(MODULES).filter((n) => n % 5 !== 0);

const PROJECTS = {
  Jest: {
    base: { 'package.json': '{ "scripts": { "test": "jest --runInBand" } }', '.gitignore': 'node_modules' },
    source: (n) => [
      `src/m${n}.js`,
      `module.exports = () => ${[...usedBy(n).map((other) => `require('./m${other}')()`), '1'].join(' + ')};\n`,
    ],
    test: (n) => [`src/m${n}.test.js`, `test('m${n}', () => expect(require('./m${n}')()).toBe(${resultOf(n)}));\n`],
  },
  Vitest: {
    base: {
      'package.json': '{ "type": "module", "scripts": { "test": "vitest --globals --no-isolate" } }',
      '.gitignore': 'node_modules',
    },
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

printHeader(['Project', 'Files broken', 'Failures of the full suite', 'Missed', 'Tests saved']);
for (const [name, { base, source, test }] of Object.entries(PROJECTS)) {
  const cwd = path.join(scratch, name);
  mkdirSync(path.join(cwd, 'src'), { recursive: true });
  for (const [file, text] of [...Object.entries(base), ...upTo(MODULES).map(source), ...tested.map(test)])
    writeFileSync(path.join(cwd, file), text);
  symlinkSync(path.join(root, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
  for (const words of [
    ['init', '-qb', 'main'],
    ['add', '-A'],
    ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', 'commit', '-qm', 'all'],
  ])
    execFileSync('git', words, { cwd });
  const run = (mode) =>
    JSON.parse(spawnSync(process.execPath, [CLI, '--json', '--mode', mode], { cwd, maxBuffer: 1 << 28 }).stdout);
  const tally = { failures: 0, missed: 0, all: 0, chosen: 0 };
  for (const [file] of upTo(MODULES).map(source)) {
    const whole = readFileSync(path.join(cwd, file), 'utf8');
    writeFileSync(path.join(cwd, file), whole.replace(/1;\n$/, '2;\n'));
    const [full, affected] = [run('full-suite'), run('affected')];
    writeFileSync(path.join(cwd, file), whole);
    tally.failures += full.failures.length;
    tally.missed += full.failures.filter(
      ({ test_name }) => !affected.failures.some((other) => other.test_name === test_name),
    ).length;
    tally.all += full.summary.total;
    tally.chosen += affected.summary.total;
  }
  printRow([name, MODULES, tally.failures, tally.missed, `${Math.round(100 * (1 - tally.chosen / tally.all))}%`]);
  if (tally.missed > 0 || tally.failures === 0) process.exitCode = 1;
}
