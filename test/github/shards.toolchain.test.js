// The README's sharded workflow under act, used from another repository.
import { expect, test } from 'vitest';
import { actInTurn } from '../helpers/act.js';
import { repositoryWith } from '../helpers/project.js';

const WORKFLOW = `on: [pull_request, push]
permissions: { contents: read }
jobs:
  test:
    runs-on: ubuntu-latest
    strategy: { fail-fast: false, matrix: { shard: [1, 2, 3, 4] } }
    steps:
      - uses: actions/checkout@v5
      - uses: org/test-runner@v1
        with: { shard: "\${{ matrix.shard }}/4" }
  tests:
    runs-on: ubuntu-latest
    needs: test
    if: always()
    steps:
      - id: report
        uses: org/test-runner/report@v1
        with: { needs: "\${{ toJSON(needs) }}" }
      - if: always()
        run: echo "total=\${{ steps.report.outputs.total }} token=$ACTIONS_RUNTIME_TOKEN left=$(ls -A)."
`;

// The files are alike, so the second of them is in shard 2.
const SOURCE = `const fs = require('fs');
const trouble = __filename.endsWith('b.test.js') && process.env.TROUBLE;
require('node:test')('works', () => {
  if (trouble === 'fail') throw new Error('on purpose');
  for (let pid = process.ppid; trouble === 'kill'; pid = /PPid:\\s*(\\d+)/.exec(fs.readFileSync('/proc/' + pid + '/status'))[1])
    if (fs.readFileSync('/proc/' + pid + '/cmdline').includes('dist/action/index.js')) return process.kill(pid, 'SIGKILL');
});`;

test('four shards and the reporter: green, red with a shard killed or a test failing, and green on a second attempt', async () => {
  const files = Object.fromEntries([...'abcdef'].map((name) => [`${name}.test.js`, SOURCE]));
  const again = (id) => ({ id, env: { GITHUB_RUN_ATTEMPT: '2' }, flags: ['--matrix', 'shard:2'] });
  const [green, killed, revived, failing, mended] = await actInTurn(
    repositoryWith({ ...files, '.github/workflows/test.yml': WORKFLOW }),
    [{ id: '1' }, { id: '2', env: { TROUBLE: 'kill' } }, again('2'), { id: '3', env: { TROUBLE: 'fail' } }, again('3')],
  );
  const summary = (run) => run.commands('summary', 'tests')[0]?.content;
  for (const run of [green, revived, mended]) {
    expect(run.code, run.log).toBe(0);
    expect(summary(run)).toMatch(/^## ✅ 6 tests passed\n[\s\S]*\| ✅ test, shard 4\/4 \|/);
  }
  expect(green.log).toContain('total=6 token= left=.test-gate.md.');
  expect(Object.entries(green.artifacts).find(([name]) => name.startsWith('test-report-'))[1]['.test-gate.md']).toMatch(
    /^status: PASS$[\s\S]*^mode: full-suite$/m,
  );

  expect(killed.code).toBe(1);
  expect(summary(killed)).toMatch(/^## ❌ Shard missing[\s\S]*shard 2\/4: missing/);
  expect(failing.code).toBe(1);
  expect(failing.commands('error', 'tests')).toMatchObject([{ kvPairs: { file: 'b.test.js', line: '4' } }]);
});
