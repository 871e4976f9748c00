// Each framework's own folder runs its current major. The hooks reach into their internals, so others are run here.
import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { JAVASCRIPT } from '../../helpers/javascript.js';
import { cli, shell } from '../../helpers/product.js';
import { folderWith, install, read, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const other = (id, major, lacks = []) => ({
  ...JAVASCRIPT[id](toolchain('npm', id + major)),
  label: `${id} ${major}`,
  lacks,
  isCostly: true,
});

frameworkContract(other('vitest', 2, ['coverage', 'live results', 'compile']));
frameworkContract(other('vitest', 3, ['coverage']));
frameworkContract(other('vitest', 5, ['coverage']));
frameworkContract(other('jest', 29));
frameworkContract(other('mocha', 10));
frameworkContract({
  ...JAVASCRIPT['node-test'](),
  label: 'node-test 22',
  isCostly: true,
  env: withOnPath(toolchain('node22/bin')),
});
frameworkContract({ ...JAVASCRIPT['node-test'](), label: 'node-test 24' });

const counted = { problems: [], summary: { total: 4, failed: 1 }, failures: [{ file_path: 'test/math.test.js' }] };
const withScripts = (framework, scripts, files) =>
  repositoryWith({
    ...sample(framework),
    'package.json': { ...JSON.parse(sample(framework)['package.json']), scripts },
    ...files,
  });

describe.concurrent('other tools', () => {
  test.for([
    ['vitest', { test: 'vitest' }, 'bun run test'],
    ['mocha', { test: 'bun run unit', unit: 'NODE_OPTIONS=--no-warnings mocha' }, 'bun run test'],
    ['jest', {}, 'bun run jest'],
  ])('bun as the package manager of %s, with the scripts %j', async ([framework, scripts, command], { expect }) => {
    const folder = install(withScripts(framework, scripts, { 'bun.lock': '' }), [framework]);
    expect(await cli(folder)).toMatchObject({ ...counted, suites: [{ framework, command }] });
  });

  test.for([2, 3, 5])('vitest %i keeps its configured reporters', async (major, { expect }) => {
    const config =
      "export default { test: { reporters: [['junit', { outputFile: 'out/own' }], { onInit() { console.log('inline'); } }] } };";
    const folder = install(
      withScripts('vitest', { test: 'vitest' }, { 'vitest.config.js': config }),
      ['vitest'],
      toolchain(`npm/vitest${major}`),
    );
    expect(await cli(folder)).toMatchObject({ ...counted, log: expect.stringContaining('inline') });
    expect(read(folder, 'out/own')).toContain('fails on purpose');
  });

  test("Vitest 2's own report shows a syntax error and `.only`, and its exit code an unhandled error", async ({
    expect,
  }) => {
    const run = (source) => {
      const files = { 'package.json': { scripts: { test: 'vitest --globals' } }, 'a.test.js': source };
      return cli(install(repositoryWith(files), ['vitest'], toolchain('npm/vitest2')));
    };
    expect(await run('const = 2;')).toMatchObject({ problems: [{ code: 'load-error', file_path: 'a.test.js' }] });
    expect(await run("it.only('a', () => {}); it('b', () => {});")).toMatchObject({ summary: { failed: 1 } });
    expect(
      await run(
        "it('a', async () => { Promise.reject(new Error('late')); await new Promise((done) => setTimeout(done, 50)); });",
      ),
    ).toMatchObject({ errors: ['exit-code'] });
  });

  test("Yarn 4 with Plug'n'Play", async ({ expect }) => {
    const env = {
      ...withOnPath(toolchain('npm/yarn4/node_modules/.bin')),
      YARN_ENABLE_TELEMETRY: '0',
      YARN_GLOBAL_FOLDER: folderWith(),
    };
    const manifest = { name: 'a', type: 'module', scripts: { test: 'NODE_OPTIONS=--no-warnings node --test' } };
    const folder = repositoryWith({ ...sample('node-test'), 'package.json': manifest, 'yarn.lock': '' });
    expect((await shell(folder, 'yarn install', env)).code).toBe(0);
    expect(await cli(folder, [], env)).toMatchObject({ ...counted, suites: [{ command: 'yarn test' }] });
  });

  test.for([
    ['nyc --reporter=text mocha', []],
    ['mocha', ['--coverage']],
  ])('nyc measures "%s" %j', async ([script, flags], { expect }) => {
    const folder = install(install(withScripts('mocha', { test: script }), ['mocha']), ['nyc'], toolchain('npm/nyc'));
    const coverage = { lines: { covered: 2, total: 3 }, functions: { covered: 1, total: 2 } };
    expect(await cli(folder, ['run', ...flags])).toMatchObject({ ...counted, coverage });
  });

  test.for([
    ['nyc mocha', { file_path: 'lib/cart.js', line: 4 }],
    ['nyc --produce-source-map=false mocha', undefined],
  ])(
    'under "%s", an error in rewritten source is at its true line or at none',
    async ([script, origin], { expect }) => {
      const files = {
        'package.json': { scripts: { test: script }, devDependencies: { mocha: '*' } },
        'lib/cart.js': "'use strict';\n\nexports.total = (prices) => {\n  return prices.reduse();\n};\n",
        'test/cart.js': "it('adds', () => {\n  require('../lib/cart.js').total([]);\n});\n",
      };
      const folder = install(install(repositoryWith(files), ['mocha']), ['nyc'], toolchain('npm/nyc'));
      const [failure] = (await cli(folder)).failures;
      expect([failure.file_path, failure.line, failure.origin]).toEqual(['test/cart.js', 2, origin]);
    },
  );

  test("Mocha's frames in compiled code lead to the source", async ({ expect }) => {
    const map = { version: 3, sources: ['../src/cart.ts'], names: [], mappings: 'AAEA' };
    const files = {
      'package.json': { scripts: { test: 'mocha' }, devDependencies: { mocha: '*' } },
      'src/cart.ts': 'type Prices = number[];\n\nexport const total = (prices: Prices) => prices.reduse();\n',
      'build/cart.js': 'exports.total = (prices) => prices.reduse();\n//# sourceMappingURL=cart.js.map\n',
      'build/cart.js.map': map,
      'test/cart.js': "it('adds', () => require('../build/cart.js').total([]));\n",
    };
    const { failures } = await cli(install(repositoryWith(files), ['mocha']));
    expect(failures).toMatchObject([{ origin: { file_path: 'src/cart.ts', line: 3 } }]);
  });
});
