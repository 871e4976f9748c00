import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { featureStories } from '../helpers/feature.js';
import { action, cli, cliText, until } from '../helpers/product.js';
import { filesOf, folderWith, git, install, ON_WINDOWS, read, repositoryWith, write } from '../helpers/project.js';

const base = { 'package.json': { type: 'module', scripts: { test: 'vitest run' } } };
const source = (...lines) => ["import { expect, test } from 'vitest';", ...lines, ''].join('\n');
const tests = {
  pass: source("test('adds', () => {});"),
  skip: source("test.skip('joins', () => {});"),
  fail: source("test('totals', () => expect(4).toBe(5));"),
  undefined: source('// IMPORT', "test('joins', () => join('a'));"),
};
const setUp = (folder) => install(folder, ['vitest']);

featureStories({
  label: 'Vitest',
  base,
  file: (name) => `${name}.test.js`,
  tests,
  mend: "import { join } from 'node:path';",
  setUp,
});

test('a type runs when its own tests have changed, and a `when` that matches nothing is named', async ({ expect }) => {
  const types = [{ name: 'api', paths: ['tests'], when: ['sever'] }];
  const folder = repositoryWith({ ...base, '.github/test-runner.yml': { types }, 'tests/a.test.js': tests.pass });
  expect(await cli(write(folder, { 'tests/a.test.js': tests.fail }), ['plan', '--feature', 'cart'])).toMatchObject({
    suites: [{ name: 'api' }],
    warnings: ['option-not-applied'],
  });
});

const SNAPSHOTS = '__snapshots__/cart.test.js.snap';
const snapshots = (total) =>
  `// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[\`renders 1\`] = \`"total ${total}"\`;\n`;
const stale = () =>
  setUp(
    repositoryWith({
      ...base,
      'cart.test.js': source("test('renders', () => expect('total 4').toMatchSnapshot());"),
      [SNAPSHOTS]: snapshots(3),
      'logic.test.js': tests.fail,
    }),
  );

describe.concurrent('fix', () => {
  test('mends a stale snapshot, shows the diff, and says why it leaves a logic error', async ({ expect }) => {
    const folder = stale();
    const { code, stdout } = await cliText(folder, ['fix']);
    expect(code).toBe(1);
    expect(read(folder, SNAPSHOTS)).toBe(snapshots(4));
    expect(git(folder, 'status', '--short')).toBe(` M ${SNAPSHOTS}\n`);
    expect(stdout).toMatch(
      /Applied to renders\n[\s\S]*\n-.*total 3.*\n\+.*total 4.*\nWARNING: .*may hide a regression/,
    );
    expect(stdout).toMatch(/^Left alone: totals: it is not fixable: a logic error/m);
  });

  test('says so if fix-command fails', async ({ expect }) => {
    const folder = setUp(repositoryWith({ ...base, 'join.test.js': tests.undefined }));
    const { not_fixed: left } = await cli(folder, ['fix', '--fix-command', 'exit 3']);
    expect(left).toEqual([{ test_name: 'joins', reason: 'the fix was undone, since its command failed' }]);
  });

  test('as auto-fix keeps the verdict, offers the patch and restores the checkout', async ({ expect }) => {
    const [folder, output] = [stale(), folderWith()];
    const { code, outputs, summary } = await action(folder, {
      'auto-fix': 'true',
      artifact: 'false',
      history: 'false',
      'output-dir': output,
    });
    expect([code, outputs.failed]).toEqual([1, '2']);
    expect(summary).toMatch(/### Suggested fix[\s\S]*may hide a regression[\s\S]*total 4/);
    expect(git(folder, 'status', '--short')).toBe('');
    expect(read(folder, '.test-gate.md')).toMatch(/^status: FAIL$/m);
    git(folder, 'apply', path.join(output, 'fix.patch'));
    expect(read(folder, SNAPSHOTS)).toBe(snapshots(4));
  });

  test.skipIf(ON_WINDOWS)('leaves every byte as it was when it is interrupted', async ({ expect }) => {
    const files = {
      'join.test.js': tests.undefined,
      'staged.txt': 'a',
      'gone.txt': 'b',
      'run.sh': '',
      '.gitignore': 'node_modules\n.env\n',
    };
    const folder = setUp(repositoryWith({ ...base, ...files }));
    git(write(folder, { 'staged.txt': 'staged' }), 'add', 'staged.txt');
    write(folder, { 'staged.txt': 'unstaged\r\n', 'notes/new.bin': Buffer.from([0, 255]), '.env': 'ignored' });
    const state = () => ({
      files: Object.entries(filesOf(folder))
        .filter(([name]) => !/^(node_modules|\.git)\//.test(name))
        .map(([name, bytes]) => [name, bytes.toString('hex'), fs.statSync(path.join(folder, name)).mode]),
      git: ['status --short', 'diff --cached', 'rev-parse HEAD'].map((line) => git(folder, ...line.split(' '))),
    });
    const [before, mark] = [state(), folderWith()];
    const havoc = `rm -r gone.txt notes; echo x | tee staged.txt .env made.txt; chmod +x run.sh; git add -A;
      git -c user.name=test -c user.email=test@example.invalid commit -qm x; touch ${mark}/done; sleep 100`;
    const running = cli(folder, ['fix', '--fix-command', havoc]);
    await until(() => read(mark, 'done') === '');
    running.child.kill('SIGINT');
    expect(await running).toMatchObject({ code: 1, fixed_tests: [] });
    expect(state()).toEqual(before);
  });
});
