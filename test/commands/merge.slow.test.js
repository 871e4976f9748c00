import fs from 'node:fs';
import { beforeAll, describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, filesOf, folderWith, install, read, repositoryWith, write } from '../helpers/project.js';

const nodeTest = (name, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;
const THREE = { 'a.test.js': nodeTest('a'), 'b.test.js': nodeTest('b'), 'c.test.js': nodeTest('c') };

async function resultOf(folder, ...flags) {
  const out = folderWith();
  await cli(folder, ['run', '--output-dir', out, ...flags]);
  return out;
}
const shardsOf = (folder, total, ...flags) =>
  Promise.all(
    Array.from({ length: total }, (_, place) => resultOf(folder, '--shard', `${place + 1}/${total}`, ...flags)),
  );
/** Without a checkout, as the reporter is. */
const merge = (outs, ...flags) => cli(folderWith(), ['merge', ...outs, ...flags]);

/** A copy of a result, with its result.json changed. */
function edited(out, change) {
  const json = JSON.parse(read(out, 'result.json'));
  change(json);
  return folderWith({ ...filesOf(out), 'result.json': json });
}

describe.concurrent('shards', () => {
  let folder, one, two;
  beforeAll(async () => {
    folder = repositoryWith(THREE);
    [one, two] = await shardsOf(folder, 2);
  });

  test('together give a gate file that `check` accepts, which none gives alone', async ({ expect }) => {
    expect(read(folder, '.test-gate.md')).toBeUndefined();
    const out = folderWith();
    expect(await cli(folder, ['merge', one, two, '--output-dir', out])).toMatchObject({
      status: 'PASS',
      mode: 'merge',
      summary: { total: 3 },
      jobs: [{ name: 'shard 1/2' }, { name: 'shard 2/2' }],
    });
    expect(await cli(folder, ['check'])).toMatchObject({ code: 0 });
    expect(read(out, 'junit.xml').match(/<testcase /g)).toHaveLength(3);
  });

  test('may keep their results in the checkout, and vouch for nothing if they ran on different files', async ({
    expect,
  }) => {
    const own = repositoryWith(THREE);
    const shard = (index) => cli(own, ['--shard', `${index}/2`, '--output-dir', `results/${index}`]);
    await shard(1);
    await shard(2);
    await cli(own, ['merge', 'results', '--history', 'past']);
    expect(await cli(own, ['check'])).toMatchObject({ code: 0 });
    write(own, { '.gitignore': '# edited' });
    await shard(2);
    expect(await cli(own, ['merge', 'results'])).toMatchObject({ warnings: ['shard-mismatch'] });
    expect(await cli(own, ['check'])).toMatchObject({ code: 1 });
  });

  test('are named when one is missing, doubled or of another commit', async ({ expect }) => {
    expect(await merge([one])).toMatchObject({
      errors: ['shard-missing'],
      reason: 'No result came from shard 2/2.',
      jobs: [{}, { state: 'missing' }],
    });
    expect((await merge([one, two, folderWith(filesOf(two))])).errors).toEqual(['job-doubled']);
    expect((await merge([one, edited(two, (json) => Object.assign(json, { commit: 'b'.repeat(40) }))])).errors).toEqual(
      ['other-commit'],
    );
    expect((await cli(repositoryWith(), ['merge', one, two])).errors).toEqual(['other-commit', 'other-commit']);
  });

  test('must be the whole suite exactly once', async ({ expect }) => {
    const other = repositoryWith(THREE);
    const first = await resultOf(other, '--shard', '1/2');
    write(other, { 'b.test.js': THREE['b.test.js'] + ' '.repeat(9000) });
    const { errors, reason } = await merge([first, await resultOf(other, '--shard', '2/2')]);
    expect([errors, reason]).toEqual([
      ['shard-mismatch'],
      expect.stringContaining('a.test.js, c.test.js ran more than once, and 1 file of 3 ran in no shard'),
    ]);
    expect((await merge([one, await resultOf(folder, '--shard', '2/3')])).errors).toEqual(['shard-mismatch']);
  });

  test('of each variant are counted apart', async ({ expect }) => {
    const [linux, mac] = [
      await shardsOf(folder, 2, '--name', 'linux'),
      await resultOf(folder, '--shard', '1/2', '--name', 'mac'),
    ];
    expect((await merge([...linux, mac])).reason).toBe('No result came from shard 2/2 in mac.');
  });

  test('count by their newest attempt', async ({ expect }) => {
    const failed = edited(two, (json) => Object.assign(json, { status: 'FAIL' }));
    const second = (out) => edited(out, (json) => Object.assign(json.job, { attempt: 2 }));
    expect(await merge([one, failed, second(two)])).toMatchObject({ status: 'PASS', summary: { total: 3 } });
    expect((await merge([one, two, second(failed)])).errors).toEqual(['job-failed']);
  });

  test.for([
    ['cut short', (out) => write(folderWith(filesOf(out)), { 'result.json': read(out, 'result.json').slice(0, 300) })],
    ['of a later version', (out) => edited(out, (json) => Object.assign(json, { version: 2 }))],
    ['with counts that are text', (out) => edited(out, (json) => Object.assign(json.summary, { passed: '<b>' }))],
    ['without its tests', (out) => write(folderWith(filesOf(out)), { 'tests.jsonl': '' })],
  ])('fail if a result is %s', async ([, damage], { expect }) => {
    expect((await merge([one, damage(two)])).errors).toContain('report-broken');
  });

  test('leave min-tests and filters to the merge', async ({ expect }) => {
    expect((await merge(await shardsOf(folder, 2, '--min-tests', '3'))).status).toBe('PASS');
    expect((await merge(await shardsOf(folder, 2, '--min-tests', '4'))).errors).toEqual(['too-few-tests']);
    expect(await merge(await shardsOf(folder, 2, '--filter', 'b'))).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
    expect((await merge(await shardsOf(folder, 2, '--filter', 'zebra'))).errors).toEqual(['no-match']);
  });
});

describe.concurrent('a merge', () => {
  test('shows the same failure of three systems once', async ({ expect }) => {
    const folder = repositoryWith({ 'a.test.js': nodeTest('breaks', 'throw new Error("no")') });
    const outs = [];
    for (const name of ['linux', 'mac', 'windows']) outs.push(await resultOf(folder, '--name', name));
    const out = folderWith();
    expect(await merge(outs, '--output-dir', out)).toMatchObject({
      reason: '1 test failed.',
      summary: { failed: 3 },
      failures: [{ file_path: 'a.test.js', jobs: ['linux', 'mac', 'windows'] }],
    });
    expect(read(out, 'summary.md')).toMatch(
      /^## ❌ 1 test failed\n[\s\S]*\| ❌ mac \|[\s\S]*\*\*breaks\*\* at a.test.js:1, in linux; mac; windows\n/,
    );
  });

  test('fails if every shard was empty', async ({ expect }) => {
    const folder = repositoryWith({
      'package.json': { scripts: { test: 'node --test' } },
      'a.test.js': "require('node:test');",
    });
    expect((await merge(await shardsOf(folder, 2))).errors).toEqual(['no-tests']);
  });

  test('finds the files that only the runner knows of, each once', async ({ expect }) => {
    const files = Object.fromEntries(
      ['a.test', 'b.test', 'c.check', 'd.check', 'e.check'].map((name) => [`${name}.js`, "test('t', () => {});"]),
    );
    const manifest = { scripts: { test: 'npm run unit', unit: 'jest' }, jest: { testRegex: '\\.(test|check)\\.js$' } };
    const folder = install(repositoryWith({ ...files, 'package.json': manifest }), ['jest']);
    expect(await merge(await shardsOf(folder, 3))).toMatchObject({ status: 'PASS', summary: { total: 5 } });
  });

  const LIBRARY = 'exports.a = () => {\n  return 1;\n};\nexports.b = () => {\n  return 2;\n};\n';
  const halves = (declare, load = "const lib = require('./lib.js');") => ({
    'lib.js': LIBRARY,
    ...Object.fromEntries(
      ['a', 'b'].map((name) => [`${name}.test.js`, `${load} ${declare}('${name}', () => { lib.${name}(); });`]),
    ),
  });
  test.for(
    [
      ['coverage-threshold', 'node --test', [], halves("require('node:test')"), ['--coverage-threshold', '100']],
      [
        "Jest's minimum",
        `jest --coverage --coverageDirectory=out/$$ --coverageThreshold='{"global":{"lines":100}}'`,
        ['jest'],
        halves('test'),
        [],
      ],
      [
        "Vitest's minimum",
        'vitest --globals --coverage --coverage.thresholds.lines=100 --coverage.reportsDirectory=out/$$',
        ['vitest', '@vitest/coverage-v8'],
        halves('test', "import lib from './lib.js';"),
        [],
      ],
      [
        "c8's minimum",
        'c8 --temp-directory=out/$$ --check-coverage --lines 100 mocha *.test.js',
        ['c8', 'mocha'],
        halves('it'),
        [],
      ],
    ].filter(([, script]) => process.platform !== 'win32' || !script.includes('$$')),
  )('holds %s to the coverage of all shards', async ([, script, packages, files, flags], { expect }) => {
    const folder = install(repositoryWith({ ...files, 'package.json': { scripts: { test: script } } }), packages);
    expect(await merge(await shardsOf(folder, 2, ...flags))).toMatchObject({
      status: 'PASS',
      coverage: { line_coverage: 100 },
    });
    fs.appendFileSync(`${folder}/lib.js`, 'exports.c = () => {\n  return 3;\n};\n');
    const outs = await shardsOf(commit(folder), 2, ...flags);
    expect(outs.map((out) => JSON.parse(read(out, 'result.json')).status)).toEqual(['PASS', 'PASS']);
    expect((await merge(outs)).errors).toEqual(['coverage-below-threshold']);
  });
});
