// The built action in real workflows, used from another repository as org/test-runner@v1.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { act } from '../helpers/act.js';
import { commit, EVERYTHING, folderWith, git, ROOT, read, repositoryWith, sample, write } from '../helpers/project.js';

function workflow(steps, job = {}) {
  const jobs = { test: { 'runs-on': 'ubuntu-latest', ...job, steps: [{ uses: 'actions/checkout@v5' }, ...steps] } };
  return {
    '.github/workflows/test.yml': stringify({ on: ['push', 'pull_request'], permissions: { contents: 'read' }, jobs }),
  };
}

describe("on this repository's own suite", () => {
  // The tests that start processes take minutes, and have just run. ACT_WHOLE_SUITE=1 keeps them in.
  const isKept = (file) =>
    process.env.ACT_WHOLE_SUITE || !file.endsWith('.test.js') || /^test\/(detect|render|support)\//.test(file);
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  const own = files.filter(
    (file) => file && !file.startsWith('.github/workflows/') && isKept(file) && fs.existsSync(path.join(ROOT, file)),
  );
  const copy = () =>
    commit(
      folderWith({
        ...Object.fromEntries(own.map((file) => [file, fs.readFileSync(path.join(ROOT, file))])),
        // The namespace has no registry to install from.
        ...workflow([{ run: `cp -r '${ROOT}/node_modules' .` }, { uses: 'org/test-runner@v1' }]),
      }),
    );

  test.runIf(EVERYTHING)('one line goes green', { timeout: 900_000 }, async () => {
    const run = await act(copy());
    expect(run.code, run.log).toBe(0);
    expect(run.commands('error')).toEqual([]);
    expect(run.commands('summary')[0].content).toMatch(/^## ✅ \d+ tests passed\n/);
    expect(Object.values(run.artifacts)).toMatchObject([
      { '.test-gate.md': expect.stringMatching(/^---\nstatus: PASS\n/) },
    ]);
  });

  test('one broken assertion is red, and annotated at its line', { timeout: 900_000 }, async () => {
    const [folder, file] = [copy(), 'test/support/text.test.js'];
    const lines = read(folder, file).split('\n');
    const index = lines.findLastIndex((line) => line.includes(').toBe('));
    lines[index] = lines[index].replace(').toBe(', ').not.toBe(');
    const run = await act(commit(write(folder, { [file]: lines.join('\n') })));
    expect(run.code).toBe(1);
    expect(run.commands('error')).toMatchObject([{ kvPairs: { file, line: String(index + 1) } }]);
    expect(Object.values(run.artifacts)).toMatchObject([
      { '.test-gate.md': expect.stringMatching(/^---\nstatus: FAIL\n[\s\S]*^failed: 1$/m) },
    ]);
  });
});

test('each leg of a matrix has its own artifact, and a later step can use the outputs', async () => {
  const steps = [
    { id: 'tests', uses: 'org/test-runner@v1', with: { filter: `\${{ matrix.filter }}` } },
    { run: `echo "passed=\${{ steps.tests.outputs.passed }}"` },
  ];
  const run = await act(
    repositoryWith({
      ...sample('node-test'),
      ...workflow(steps, { strategy: { matrix: { filter: ['adds', 'zero'] } } }),
    }),
    'push',
  );
  expect(run.code, run.log).toBe(0);
  expect(run.log.match(/^passed=\d/gm).sort()).toEqual(['passed=1', 'passed=2']);
  expect(Object.keys(run.artifacts).sort()).toEqual([
    expect.stringMatching(/-test-adds-/),
    expect.stringMatching(/-test-zero-/),
  ]);
});

test('the runner obeys no command of a test but add-mask', async () => {
  const source = `require('node:test')('talks', () => {
    for (const line of ['::add-mask::hunter' + 22, '::error::forged', '::set-output name=status::forged']) require('fs').appendFileSync('said', line + '\\n');
  });`;
  const steps = [
    { uses: 'org/test-runner@v1', with: { command: 'node --test && cat said' } },
    { run: 'echo "later hunter$((11 * 2))"' },
  ];
  const run = await act(repositoryWith({ 'a.test.js': source, ...workflow(steps) }));
  expect(run.code, run.log).toBe(0);
  expect([...run.commands('error'), ...run.commands('set-output').filter(({ arg }) => arg === 'forged')]).toEqual([]);
  expect(run.log).toContain('later ***');
});
