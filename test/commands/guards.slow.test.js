import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { guardContract, onBranch, statesOf } from '../helpers/guards.js';
import { cli, cliText, shell, until } from '../helpers/product.js';
import { commit, folderWith, git, install, ON_WINDOWS, ROOT, read, repositoryWith, write } from '../helpers/project.js';

const price = (bulk) => `exports.price = (count) => count * (count > 9 ? ${bulk} : 10);\n`;
const everyThird = (file) =>
  `require('fs').appendFileSync(${JSON.stringify(file)}, '.'); assert.ok(require('fs').statSync(${JSON.stringify(file)}).size % 3);`;
const testsIn = (header, list) =>
  [
    `${header} const assert = require('node:assert');`,
    ...list.map(
      ({ name, count, total, skip, turns }) =>
        `test${skip ? '.skip' : ''}('${name}', () => {\n  ${turns ? everyThird(turns) : ''} assert.equal(price(${count}), ${total});\n});`,
    ),
  ].join('\n');
const NODE_TEST = "const test = require('node:test');";

describe.concurrent('the guards, under', () => {
  for (const [runner, script] of Object.entries({ vitest: 'vitest run --globals', jest: 'jest' }))
    guardContract({
      label: runner,
      start: (files) => install(repositoryWith({ 'package.json': { scripts: { test: script } }, ...files }), [runner]),
      source: (bulk) => ({ 'src/price.js': price(bulk) }),
      tests: (list) => ({ 'src/price.test.js': testsIn("const { price } = require('./price.js');", list) }),
    });

  const env = { PATH: `${path.join(ROOT, 'node_modules/.bin')}${path.delimiter}${process.env.PATH}` };
  guardContract({
    label: 'a pnpm workspace',
    env,
    async start(files) {
      const folder = repositoryWith({
        'package.json': { name: 'shop', private: true },
        'pnpm-workspace.yaml': 'packages: [packages/*]',
        'packages/prices/package.json': { name: 'prices', version: '1.0.0' },
        'packages/app/package.json': {
          name: 'app',
          scripts: { test: 'node --test' },
          dependencies: { prices: 'workspace:*' },
        },
        ...files,
      });
      const { code, stdout } = await shell(folder, 'pnpm install --offline', env);
      if (code !== 0) throw new Error(stdout);
      return commit(folder);
    },
    source: (bulk) => ({ 'packages/prices/index.js': price(bulk) }),
    tests: (list) => ({
      'packages/app/app.test.js': testsIn(`${NODE_TEST} const { price } = require('prices');`, list),
    }),
  });
});

const [ONE, TWO, BULK] = [
  { name: 'one', count: 1, total: 10 },
  { name: 'two', count: 2, total: 20 },
  { name: 'bulk', count: 10, total: 90 },
];
const file = (list, from = '../price.js') => testsIn(`${NODE_TEST} const { price } = require('${from}');`, list);
const START = {
  'package.json': { scripts: { test: 'node --test' } },
  'price.js': price(10),
  'test/a.test.js': file([ONE]),
  'test/b.test.js': file([TWO]),
};
const CONFIG = '.github/test-runner.yml';
const judged = (folder, ...args) => cli(folder, ['--base', 'main', ...args]);
const changed = (files, before, message) => onBranch(repositoryWith({ ...START, ...before }), files, message);
const baseRuns = ({ log }) => log.match(/in a temporary checkout/g)?.length ?? 0;

describe.concurrent('a change', () => {
  test('is described without an option, and without a run of the base', async ({ expect }) => {
    const folder = changed({
      'test/a.test.js': file([
        { ...ONE, skip: true },
        { ...BULK, total: 100 },
      ]),
      'test/b.test.js': null,
      'test/c.test.js': file([TWO]),
    });
    const { code, stdout, stderr } = await cliText(folder, ['--format', 'summary']);
    expect([code, baseRuns({ log: stderr })]).toEqual([0, 0]);
    expect(stdout).toContain('1 added · 1 renamed or moved · 1 newly skipped');
    expect(stdout).toContain('two (test/b.test.js → test/c.test.js)');
  });

  test('is held against history where that has the base', async ({ expect }) => {
    const [folder, history] = [repositoryWith(START), ['--history', folderWith()]];
    await cli(folder, history);
    const retitled = await judged(
      onBranch(folder, { 'test/b.test.js': file([{ ...TWO, name: 'pair' }]) }),
      '--guard',
      'removed',
      ...history,
    );
    expect([retitled.status, retitled.test_changes.renamed.tests, baseRuns(retitled)]).toEqual([
      'PASS',
      ['two → pair'],
      0,
    ]);
    const swapped = await judged(
      onBranch(folder, { 'test/b.test.js': file([{ ...BULK, total: 100 }]) }),
      '--guard',
      'removed',
      ...history,
    );
    expect([swapped.errors, baseRuns(swapped)]).toEqual([['tests-removed'], 0]);
  });

  test.for([
    [
      'excludes a file',
      {
        [CONFIG]: 'guard: skipped\nexclude: [test/b.test.js]',
        'package.json': { scripts: { test: 'node --test test/a.test.js' } },
      },
      'leaves out 1 test',
    ],
    [
      'puts a quarantine off',
      { [CONFIG]: 'guard: skipped\nquarantine: [{ test: one, until: 2999-02-01 }]' },
      'quarantines "one"',
    ],
    ['takes the guard out', { [CONFIG]: null, 'test/b.test.js': file([{ ...TWO, skip: true }]) }, 'skips 1 test'],
  ])('that %s is stopped', async ([, files, words], { expect }) => {
    const before = { [CONFIG]: 'guard: skipped\nquarantine: [{ test: one, until: 2999-01-01 }]' };
    expect((await judged(changed(files, before))).problems).toMatchObject([
      { code: 'tests-skipped', message: expect.stringContaining(words) },
    ]);
  });

  test.for([
    ['guard: all\nfilter: one', 'guard-not-judged'],
    ['filter: one', 'guard-not-judged'],
    ['mode: targeted', 'guard-not-judged'],
    ['guard: all\nshard: 1/1', 'guard-not-judged'],
    ['guard: all\nbase: HEAD', 'tests-removed'],
  ])('cannot turn the guards off with the config %j', async ([config, code], { expect }) => {
    const folder = changed(
      { [CONFIG]: config, 'test/a.test.js': `${file([ONE])}\n`, 'test/b.test.js': null },
      { [CONFIG]: 'guard: all' },
    );
    expect((await cli(folder, [])).errors).toEqual(expect.arrayContaining([code]));
  });

  test('that moves the folder of the job still answers for its tests', async ({ expect }) => {
    const inside = (name, content) =>
      Object.entries(START).map(([each, text]) => [`${name}/${each}`, content === undefined ? text : content]);
    const { 'web/test/b.test.js': _, ...moved } = Object.fromEntries([...inside('app', null), ...inside('web')]);
    const folder = onBranch(repositoryWith(Object.fromEntries(inside('app'))), moved);
    expect((await judged(folder, '--guard', 'removed', '--working-directory', 'web')).problems).toMatchObject([
      { code: 'tests-removed', message: expect.stringContaining('"two"') },
    ]);
  });

  test('that mends a test file which does not load on the base is judged by that file', async ({ expect }) => {
    const before = { 'test/b.test.js': `require('./gone.js');\n${file([TWO, { ...BULK, total: 100 }])}` };
    const mended = (list) => judged(changed({ 'test/b.test.js': file(list) }, before), '--guard', 'removed');
    expect((await mended([TWO, { ...BULK, total: 100 }])).errors).toEqual([]);
    expect((await mended([TWO])).errors).toEqual(['tests-removed']);
  });

  test('needs no proof for what is installed in vendor', async ({ expect }) => {
    const folder = changed({ 'README.md': 'more' });
    write(folder, { 'vendor/bundle/ruby/3.1.0/gems/a/lib/a.rb': 'a(1)' });
    expect(statesOf(await judged(folder, '--guard', 'proof'))).toEqual({ proof: 'held' });
  });

  test('whose base is not known can be waived in its latest commit', async ({ expect }) => {
    const folder = changed({ 'price.js': `${price(10)}a = 1;` }, {}, 'change\n\nTest-Waiver: proof, no base');
    expect(statesOf(await cli(folder, ['--guard', 'proof', '--base', 'nosuch']))).toEqual({ proof: 'waived' });
  });

  test('that deletes every test is stopped, though having none is allowed', async ({ expect }) => {
    const folder = changed({ 'test/a.test.js': null, 'test/b.test.js': null, 'package.json': {} });
    expect(await judged(folder, '--guard', 'removed', '--if-no-tests', 'warn')).toMatchObject({
      status: 'FAIL',
      errors: expect.arrayContaining(['tests-removed']),
    });
  });

  test.for([
    [[TWO], []],
    [[], ['tests-removed']],
  ])(
    'that drops a package which the base needs, and leaves %j, is judged by its files',
    async ([list, errors], { expect }) => {
      const before = {
        'package.json': { ...START['package.json'], devDependencies: { should: '13' } },
        'test/b.test.js': `require('should');\n${file([TWO])}`,
      };
      const folder = changed({ 'package.json': START['package.json'], 'test/b.test.js': file(list) }, before);
      expect(await judged(folder, '--guard', 'removed')).toMatchObject({ errors });
    },
  );

  test('has its waiver quoted as text', async ({ expect }) => {
    const folder = changed({ 'test/b.test.js': null }, {}, 'Drop\n\nTest-Waiver: removed, <img src=x> for @team');
    const { code, stdout } = await cliText(folder, ['--guard', 'removed', '--format', 'summary']);
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining('with the reason "&lt;img src=x&gt; for @<!-- -->team"'),
    ]);
  });

  test('is not held to the guards of the config file in a narrowed run, which refuses its own', async ({ expect }) => {
    const folder = changed({ 'test/b.test.js': null }, { [CONFIG]: 'guard: all' });
    expect(await judged(folder, 'test/a.test.js')).toMatchObject({ status: 'PASS' });
    expect(await judged(folder, 'test/a.test.js', '--guard', 'all')).toMatchObject({ code: 2 });
  });

  test('is judged by the affected tests in that mode', async ({ expect }) => {
    const member = (name, list) => ({
      [`${name}/package.json`]: { name, scripts: { test: 'node --test' } },
      [`${name}/price.js`]: price(10),
      [`${name}/a.test.js`]: file(list, './price.js'),
    });
    const folder = repositoryWith({
      'package.json': { workspaces: ['a', 'b'] },
      ...member('a', [ONE, TWO]),
      ...member('b', [ONE]),
    });
    const { problems, summary } = await judged(
      onBranch(folder, member('a', [ONE])),
      '--mode',
      'affected',
      '--guard',
      'removed',
    );
    expect([summary.total, problems]).toMatchObject([
      1,
      [{ message: expect.stringMatching(/^1 test in a\/a.test.js .*"two"/) }],
    ]);
  });
});

describe.concurrent('a guard cannot be judged', () => {
  test.for([
    [
      'without results for single tests',
      { 'package.json': { scripts: { test: 'node price.js' } }, 'test/a.test.js': null, 'test/b.test.js': null },
      {},
      'no results for single tests',
    ],
    [
      'where the runner does not start on the base',
      { 'package.json': START['package.json'] },
      { 'package.json': { scripts: { test: 'node gone.js && node --test' } } },
      'base',
    ],
  ])('%s', async ([, files, before, why], { expect }) => {
    const { status, problems } = await judged(changed(files, before), '--guard', 'removed');
    expect([status, problems[0]]).toMatchObject([
      'FAIL',
      { code: 'guard-not-judged', message: expect.stringContaining(why) },
    ]);
  });

  test('where a test fails in any temporary checkout, which proves nothing', async ({ expect }) => {
    const folder = repositoryWith(START);
    const athome = `${NODE_TEST} test('home', () => { require('assert').equal(require('path').dirname(process.cwd()), ${JSON.stringify(path.dirname(folder))}); });`;
    const { errors, proof } = await judged(
      onBranch(folder, { 'price.js': price(9), 'test/c.test.js': athome }),
      '--guard',
      'proof',
    );
    expect([errors, proof]).toMatchObject([['guard-not-judged'], [{ fails_on_base: false }]]);
  });
});

describe.concurrent("the base's checkout", () => {
  test("builds its own output, and leaves the user's as it is", async ({ expect }) => {
    const build =
      "require('fs').mkdirSync('dist', { recursive: true }); require('fs').copyFileSync('price.js', 'dist/price.js');";
    const folder = changed(
      { 'price.js': price(9) },
      {
        '.gitignore': 'dist\n',
        'package.json': { scripts: { test: 'node --test', build: 'node build.js' } },
        'build.js': build,
        'test/b.test.js': file([{ ...BULK, total: 100 }], '../dist/price.js'),
      },
    );
    await shell(folder, 'node build.js');
    expect(await judged(folder, '--fail-on', 'new')).toMatchObject({
      status: 'FAIL',
      failures: [{ change: 'new' }],
      baseline: { passed: 2 },
    });
    expect(read(folder, 'dist/price.js')).toBe(price(9));
  });

  test('shows nothing by a test that fails or skips itself for lack of build output', async ({ expect }) => {
    const built = "require('fs').existsSync('dist/out') && require('fs').readFileSync('dist/out', 'utf8')";
    const before = {
      '.gitignore': 'dist\n',
      'test/c.test.js': `${NODE_TEST} test('prints', () => require('assert').equal(${built}, 'right'));`,
      'test/d.test.js': `${NODE_TEST} test('built', (t) => { if (!(${built})) t.skip(); });`,
    };
    const folder = changed({ 'test/d.test.js': null }, before);
    write(folder, { 'dist/out': 'wrong' });
    expect(await judged(folder, '--fail-on', 'new')).toMatchObject({ status: 'FAIL', failures: [{ change: 'new' }] });
    write(folder, { 'dist/out': 'right' });
    expect((await judged(folder, '--guard', 'removed')).errors).toEqual(['tests-removed']);
  });

  test("leaves the user's dependencies alone when a script generates into them", async ({ expect }) => {
    const folder = changed(
      { 'price.js': price(9) },
      {
        '.gitignore': 'node_modules\n',
        'package.json': { scripts: { pretest: 'node generate.js', test: 'node --test' } },
        'generate.js':
          "const fs = require('fs'); fs.writeFileSync('node_modules/made/index.js', fs.readFileSync('price.js'));",
      },
    );
    write(folder, { 'node_modules/made/index.js': '' });
    const result = await judged(folder, '--guard', 'removed');
    expect([result.status, baseRuns(result), read(folder, 'node_modules/made/index.js')]).toEqual([
      'PASS',
      1,
      price(9),
    ]);
  });

  test("has the base's commit of a submodule that the change moves on", async ({ expect }) => {
    const [library, folder] = [repositoryWith({ 'price.js': price(10) }), repositoryWith(START)];
    git(folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library, 'library');
    write(folder, { 'test/b.test.js': file([{ ...BULK, total: 100 }], '../library/price.js') });
    commit(folder);
    write(folder, { 'library/price.js': price(9) });
    commit(path.join(folder, 'library'));
    expect(await judged(onBranch(folder, {}), '--fail-on', 'new')).toMatchObject({
      failures: [{ change: 'new' }],
      baseline: { passed: 2 },
    });
  });

  test('has its own of a package that was installed as a copy', async ({ expect }) => {
    const folder = changed(
      { 'prices/index.js': price(9) },
      {
        'package.json': { scripts: { test: 'node --test' }, dependencies: { prices: 'file:prices' } },
        'prices/package.json': { name: 'prices', version: '1.0.0' },
        'prices/index.js': price(10),
        'test/b.test.js': file([{ ...BULK, total: 100 }], 'prices'),
      },
    );
    await shell(folder, 'npm install --install-links --offline --no-package-lock --no-audit');
    expect(fs.lstatSync(path.join(folder, 'node_modules/prices')).isDirectory()).toBe(true);
    expect(await judged(folder, '--fail-on', 'new')).toMatchObject({
      status: 'FAIL',
      failures: [{ change: 'new' }],
      baseline: { passed: 2 },
    });
  });

  test('deepens a shallow clone only as far as it has to', async ({ expect }) => {
    const origin = repositoryWith(START);
    for (let turn = 0; turn < 12; turn++) commit(write(origin, { 'notes.md': `${turn}` }));
    onBranch(origin, { 'test/b.test.js': null });
    const folder = folderWith();
    git(folder, 'clone', '-q', '--depth=1', `file://${origin}`, '.');
    const refs = git(folder, 'for-each-ref');
    expect(await judged(folder, '--guard', 'removed')).toMatchObject({ errors: ['tests-removed'] });
    expect(Number(git(folder, 'rev-list', '--count', 'HEAD'))).toBeLessThan(8);
    expect(git(folder, 'for-each-ref')).toBe(refs);
  });

  test.skipIf(ON_WINDOWS)('is gone after a signal, and the run has failed', async ({ expect }) => {
    const [temporary, mark] = [folderWith(), path.join(folderWith(), 'started')];
    const hangs = `${NODE_TEST} test('hangs', () => { require('fs').writeFileSync(${JSON.stringify(mark)}, ''); return new Promise(() => setInterval(() => {}, 1000)); });`;
    const folder = changed({ 'test/b.test.js': null }, { 'test/b.test.js': hangs });
    const state = () =>
      ['status --porcelain', 'worktree list', 'for-each-ref', 'stash list'].map((words) =>
        git(folder, ...words.split(' ')),
      );
    const [before, running] = [state(), cli(folder, ['--base', 'main', '--guard', 'removed'], { TMPDIR: temporary })];
    await until(() => fs.existsSync(mark));
    running.child.kill('SIGTERM');
    expect(await running).toMatchObject({ status: 'FAIL' });
    expect([state(), fs.readdirSync(temporary).filter((name) => name.startsWith('test-runner'))]).toEqual([before, []]);
  });
});

describe.concurrent('the guards of shards', () => {
  async function merged(folder, ...flags) {
    const out = folderWith();
    const shards = [];
    for (const index of [1, 2])
      shards.push(await judged(folder, '--guard', 'all', '--shard', `${index}/2`, '--output-dir', `${out}/${index}`));
    return { ...(await cli(folder, ['merge', out, ...flags])), shards: shards.map(({ status }) => status) };
  }

  test('hold for a test that has moved to another shard, and for a proof in one of them', async ({ expect }) => {
    const folder = changed({
      'price.js': price(9),
      'test/a.test.js': file([BULK]),
      'test/b.test.js': file([TWO, ONE]),
    });
    const result = await merged(folder);
    expect(result).toMatchObject({
      status: 'PASS',
      shards: ['PASS', 'PASS'],
      test_changes: { added: { count: 1 }, renamed: { count: 1 } },
    });
    expect(statesOf(result)).toEqual({ removed: 'held', skipped: 'held', proof: 'held', stability: 'held' });
  });

  test('are judged by the merge', async ({ expect }) => {
    const result = await merged(
      changed({ 'price.js': price(9), 'test/c.test.js': null }, { 'test/c.test.js': file([{ ...BULK, total: 100 }]) }),
    );
    expect(result).toMatchObject({
      shards: ['PASS', 'PASS'],
      errors: ['tests-removed', 'not-proven'],
      test_changes: { removed: { count: 1 } },
    });
  });

  test('cannot be asked for by the merge alone', async ({ expect }) => {
    const [folder, out] = [changed({}), folderWith()];
    await judged(folder, '--output-dir', out);
    expect(await cli(folder, ['merge', out, '--guard', 'removed'])).toMatchObject({ errors: ['guard-not-judged'] });
  });
});
