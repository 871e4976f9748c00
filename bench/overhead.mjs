// What the action costs on top of the project's own `npm test`.
import { action, timed } from './measure.mjs';
import { repositoryWith, upTo } from './project.mjs';
import { counted, printHeader, printRow } from './tables.mjs';

const ROUNDS = 3;
const manifest = (fields) => JSON.stringify({ version: '1.0.0', ...fields });
const testsOf = (count) =>
  upTo(count)
    .map((n) => `test('adds ${n}', () => expect(${n} + 1).toBe(${n + 1}));`)
    .join('\n');
const JEST = { scripts: { test: 'jest --runInBand' } };

const single = (files, each) => [
  ['package.json', manifest(JEST)],
  ...upTo(files).map((n) => [`test/m${n}.test.js`, testsOf(each)]),
];
const workspace = (packages, each) => [
  ['package.json', manifest({ workspaces: ['packages/*'], scripts: { test: 'npm test --workspaces' } })],
  ...upTo(packages).flatMap((n) => [
    [`packages/p${n}/package.json`, manifest({ name: `p${n}`, ...JEST })],
    [`packages/p${n}/a.test.js`, testsOf(each)],
  ]),
];

async function compared(files, tests, rounds) {
  const cwd = repositoryWith(files);
  const withNode = (folder, args, settings) => timed(folder, [process.execPath, ...args], settings);
  const [bare, ours] = [[], []];
  for (const _ of upTo(rounds)) {
    const [own, run] = [await timed(cwd, ['npm', 'test']), await action(cwd, { artifact: 'false' }, {}, withNode)];
    if (own.code !== 0 || run.result.summary.passed !== tests) throw new Error(`wrong result: ${run.result.reason}`);
    bare.push(own.cpu);
    ours.push(run.cpu);
  }
  return [bare, ours].map((all) => Math.min(...all));
}

export async function overhead({ quick }) {
  printHeader('Beside the bare runner', [
    'Project',
    'Bare, CPU s',
    'Action, CPU s',
    'More',
    'More for each package, s',
  ]);
  const [files, packages, rounds] = quick ? [2, 2, 1] : [200, 10, ROUNDS];
  for (const [label, project, tests, parts] of [
    [`${counted(files * 10)} Jest tests in ${files} files`, single(files, 10), files * 10],
    [`A workspace of ${packages} Jest packages`, workspace(packages, 10), packages * 10, packages],
  ]) {
    const [bare, ours] = await compared(project, tests, rounds);
    const more = `${(100 * (ours / bare - 1)).toFixed(0)}%`;
    printRow([label, bare.toFixed(2), ours.toFixed(2), more, parts ? ((ours - bare) / parts).toFixed(2) : '']);
  }
}
