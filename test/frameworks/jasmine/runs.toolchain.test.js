import { test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { contractOf, costly, forVersions, namesOf, runnerOf } from '../../helpers/libraries.js';

const PASSES = "it('adds', () => expect(1).toBe(1));";
const FAILS = "describe('cart', () => { it('totals', () => expect(4).toEqual(5)); });";

forVersions(['jasmine', 'jasmine5'], (folder) => {
  frameworkContract(
    contractOf('jasmine', folder, {
      header: "const fs = require('node:fs'); jasmine.DEFAULT_TIMEOUT_INTERVAL = 200_000;",
      declare: 'it',
      pass: 'expect(1).toBe(1);',
      fail: 'expect(4).toBe(5);',
      failsAt: { file: 'spec/math.spec.js', line: 14 },
      path: (name) => `spec/${name}.spec.js`,
    }),
  );
  const run = runnerOf('jasmine', folder);

  test('is heard after a helper has cleared the reporters', async ({ expect }) => {
    const files = { 'helper.js': 'jasmine.getEnv().clearReporters();', 'a.spec.js': FAILS };
    expect(namesOf(await run('jasmine --helper=helper.js a.spec.js', files))).toEqual(['cart › totals']);
  });

  costly.for([
    ["fit('a', () => {});", 'only'],
    ["fit('a', () => fail());", 'only'],
    ["describe('a', () => { afterAll(() => { throw new Error('no'); }); it('b', () => {}); });", 'setup-failed'],
    ["require('./missing');", 'load-error'],
  ])('%s is %s, also behind a pipe', async ([source, code], { expect }) => {
    expect((await run('jasmine *.spec.js | cat', { 'a.spec.js': PASSES, 'b.spec.js': source })).errors).toEqual([code]);
  });

  costly('is heard in parallel, and can then still be narrowed', async ({ expect }) => {
    const project = ['jasmine --parallel=2 *.spec.js', { 'a.spec.js': PASSES, 'b.spec.js': FAILS }];
    expect(await run(...project)).toMatchObject({
      problems: [],
      summary: { total: 2 },
      failures: [{ test_name: 'cart › totals', file_path: 'b.spec.js', expected: '5' }],
    });
    expect(await run(...project, '--filter', 'ADDS')).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  costly("is heard in a project's own script", async ({ expect }) => {
    const script = "import Jasmine from 'jasmine'; await new Jasmine().execute(['a.spec.js']);";
    expect(namesOf(await run('node run.mjs', { 'run.mjs': script, 'a.spec.js': FAILS }))).toEqual(['cart › totals']);
  });

  costly('what its filter or its configuration leaves out is on purpose', async ({ expect }) => {
    const config = { 'spec/support/jasmine.json': { spec_dir: 'spec', spec_files: ['*Spec.js', '!slowSpec.js'] } };
    const files = { 'spec/aSpec.js': PASSES + FAILS, 'spec/slowSpec.js': FAILS, 'spec/deep/bSpec.js': FAILS };
    expect((await run('jasmine --filter=adds', { ...config, ...files })).not_run).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ file_path: 'spec/aSpec.js', on_purpose: true }),
        expect.objectContaining({ file_path: 'spec/slowSpec.js', on_purpose: true }),
      ]),
    );
    const { not_run } = await run('jasmine', { ...config, ...files });
    expect(not_run).toContainEqual(expect.objectContaining({ file_path: 'spec/deep/bSpec.js', on_purpose: false }));
  });
});
