// What the action costs on top of the project's own `npm test`.
import { action, actionOnGitHub, timed } from './measure.mjs';
import { repositoryWith, upTo } from './project.mjs';
import { counted, printHeader, printRow } from './tables.mjs';

const ROUNDS = 5;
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
  const [bare, ours, stored] = [[], [], []];
  for (const _ of upTo(rounds)) {
    const own = await timed(cwd, ['npm', 'test']);
    const runs = [await action(cwd, { artifact: 'false' }, {}, withNode), await actionOnGitHub(cwd, {}, withNode)];
    for (const { result } of runs)
      if (own.code !== 0 || result.summary.passed !== tests) throw new Error(`wrong result: ${result.reason}`);
    bare.push(own.cpu);
    ours.push(runs[0].cpu);
    stored.push(runs[1].cpu);
  }
  return [bare, ours, stored].map((all) => Math.min(...all));
}

export async function overhead({ quick }) {
  printHeader('Beside the bare runner', [
    'Project',
    'Bare, CPU s',
    'Action, CPU s',
    'More',
    'With cache and upload, CPU s',
    'More',
  ]);
  const [sizes, packages, rounds] = quick ? [[2], 2, 1] : [[50, 200], 10, ROUNDS];
  const tests = quick ? 20 : 2000;
  for (const [label, project, count, parts] of [
    ...sizes.map((files) => [`${counted(tests)} Jest tests in ${files} files`, single(files, tests / files), tests]),
    [`A workspace of ${packages} Jest packages`, workspace(packages, 10), packages * 10, packages],
  ]) {
    const [bare, ...ours] = await compared(project, count, rounds);
    const more = (cpu) =>
      parts ? `${((cpu - bare) / parts).toFixed(2)} s a package` : `${(100 * (cpu / bare - 1)).toFixed(0)}%`;
    printRow([label, bare.toFixed(2), ...ours.flatMap((cpu) => [cpu.toFixed(2), more(cpu)])]);
  }
}
