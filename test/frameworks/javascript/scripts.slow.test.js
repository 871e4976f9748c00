import path from 'node:path';
import { describe, test } from 'vitest';
import { cleanEnv, cli, shell } from '../../helpers/product.js';
import { folderWith, install, ON_WINDOWS, read, repositoryWith, sample } from '../../helpers/project.js';

const tools = install(folderWith(), ['pnpm', 'yarn']);
const env = {
  PATH: `${path.join(tools, 'node_modules/.bin')}${path.delimiter}${cleanEnv.PATH}`,
  YARN_DISABLE_SELF_UPDATE_CHECK: 'true',
  npm_config_update_notifier: 'false',
};
const counted = { problems: [], summary: { total: 4, passed: 2, failed: 1, skipped: 1 } };

function project(framework, scripts, files = {}, packages = []) {
  const own = sample(framework);
  const manifest = { ...JSON.parse(own['package.json']), scripts, license: 'MIT' };
  const folder = repositoryWith({ ...own, 'package.json': manifest, ...files });
  return install(folder, [...(framework === 'node-test' ? [] : [framework]), ...packages]);
}

describe.concurrent('scripts.test runs as written, and still gives per-test results', () => {
  test.for([
    ['mocha', { test: 'npm run lint && npm run unit', lint: 'node -e 0', unit: 'cross-env A=1 mocha' }],
    ['mocha', { test: 'cross-env NODE_OPTIONS=--no-warnings mocha' }],
    ['mocha', { test: 'node node_modules/mocha/bin/mocha.js --parallel' }],
    ['mocha', { test: 'mocha --node-option no-warnings --watch' }],
    ['mocha', { test: 'mocha || exit 0' }],
    ['jest', { test: 'jest --watchAll' }],
    ['jest', { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js --maxWorkers 2' }],
    ['vitest', { test: 'vitest watch' }],
    ['vitest', { test: 'vitest --watch --reporter dot' }],
    ['node-test', { test: 'node --test --test-reporter tap' }],
    ['node-test', { test: 'node --watch --test test/math.test.js' }],
  ])('%s: %j', async ([framework, scripts], { expect }) => {
    expect(await cli(project(framework, scripts, {}, ['cross-env']))).toMatchObject({
      ...counted,
      suites: [{ framework, command: 'npm test' }],
    });
  });

  test.skipIf(ON_WINDOWS).for([
    ['npm', 'package-lock.json'],
    ['pnpm', 'pnpm-lock.yaml'],
    ['yarn', 'yarn.lock'],
  ])('under %s, when the script overwrites NODE_OPTIONS', async ([manager, lock], { expect }) => {
    const folder = project('mocha', { test: 'NODE_OPTIONS=--no-warnings mocha' }, { [lock]: '' });
    expect(await cli(folder, [], env)).toMatchObject({ ...counted, suites: [{ command: `${manager} test` }] });
  });

  test.for([
    ['package-lock.json', 'npm exec --no -- jest'],
    ['pnpm-lock.yaml', 'pnpm exec jest'],
    ['yarn.lock', 'yarn run jest'],
  ])('with no script and a %s', async ([lock, command], { expect }) => {
    const folder = project('jest', {}, { [lock]: '' });
    const result = await cli(folder, [], env);
    expect(result).toMatchObject({ ...counted, suites: [{ command }] });
    expect((await shell(folder, result.failures[0].reproduce, env)).stderr).toContain('1 failed, 3 skipped');
  });

  test('behind a program that we cannot read', async ({ expect }) => {
    const starter = "require('node:child_process').execSync('mocha', { stdio: 'inherit' });";
    expect(await cli(project('mocha', { test: 'node start.js' }, { 'start.js': starter }))).toMatchObject({
      ...counted,
      suites: [{ framework: 'mocha' }],
    });
  });

  test('a chain of two runners counts both, and gives each file to the one that has it', async ({ expect }) => {
    const files = {
      'spec/a.js': "it('one', () => {});",
      'unit/b.test.js': "test('two', () => {}); test('three', () => {});",
      '.github/test-runner.yml': 'exclude: [test]',
    };
    const folder = project('mocha', { test: 'mocha spec && jest unit' }, files, ['jest']);
    expect(await cli(folder)).toMatchObject({ status: 'PASS', summary: { total: 3 } });
    expect(await cli(folder, ['run', 'unit/b.test.js'])).toMatchObject({ status: 'PASS', summary: { total: 2 } });
    expect(await cli(folder, ['run', 'spec/a.js'])).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test.for([
    ['vitest', '-t zero'],
    ['jest', '-t zero'],
    ['mocha', '-g zero'],
    ['node-test', '--test-name-pattern=zero'],
  ])('args reach %s in the middle of a chain', async ([framework, args], { expect }) => {
    const unit = JSON.parse(sample(framework)['package.json']).scripts.test;
    const folder = project(framework, { test: 'npm run unit && node -e 0', unit });
    expect(await cli(folder, ['run', '--args', args])).toMatchObject({ status: 'PASS', summary: { passed: 1 } });
  });
});

describe.concurrent("the project's own reporters keep working", () => {
  const own = "class Own { onTestRunEnd() { console.log('own reporter'); } }";
  test.for([
    [
      'vitest',
      'vitest run',
      {
        'vitest.config.js': `${own} export default { test: { reporters: [['junit', { outputFile: 'out/own' }], new Own()] } };`,
      },
      'own reporter',
    ],
    ['vitest', 'vitest run --reporter=default --reporter=json --outputFile=out/own', {}, '2 passed'],
    [
      'jest',
      'jest',
      {
        'jest.config.js': "module.exports = { reporters: ['default', ['./own.js', { to: 'out/own' }]] };",
        'own.js':
          "module.exports = class { constructor(_, { to }) { this.onRunComplete = (_, all) => require('fs').writeFileSync(to, JSON.stringify(all)); } };",
      },
      '2 passed',
    ],
    ['mocha', 'mocha --reporter json --reporter-option output=out/own', {}, ''],
    ['node-test', 'node --test --test-reporter=tap --test-reporter-destination=out/own', {}, ''],
  ])('%s: %s', async ([framework, script, files, printed], { expect }) => {
    const folder = project(framework, { test: script }, { ...files, 'out/.keep': '' });
    const result = await cli(folder, [], { NO_COLOR: '1' });
    expect(result).toMatchObject(counted);
    expect(result.log).toContain(printed);
    expect(read(folder, 'out/own')).toContain('fails on purpose');
  });

  test('a report named in `reports` is not counted on top of the hook', async ({ expect }) => {
    const folder = project('vitest', { test: 'vitest run --reporter=junit --outputFile=out/junit.xml' });
    const result = await cli(folder, ['run', '--reports', 'out/*.xml']);
    expect(result).toMatchObject({ ...counted, failures: [{ file_path: 'test/math.test.js', line: 15 }] });
    expect((await shell(folder, result.failures[0].reproduce, { NO_COLOR: '1' })).stdout).toContain(
      '1 failed | 3 skipped',
    );
  });

  test("the project's own coverage is read, and still written where it asked", async ({ expect }) => {
    const folder = project('mocha', { test: 'c8 --include src --reporter lcovonly --reports-dir out mocha' }, {}, [
      'c8',
    ]);
    expect((await cli(folder)).coverage.lines).toEqual({ covered: 6, total: 9 });
    expect(read(folder, 'out/lcov.info')).toContain('math.js');
  });

  test.for([
    ["{ enabled: 'on'.length > 0, reporter: 'lcovonly', reportsDirectory: 'out' }", true],
    ["{ /* enabled: true */ reporter: 'lcovonly', reportsDirectory: 'out' }", false],
  ])('Vitest is asked whether %s turns coverage on', async ([coverage, isOwn], { expect }) => {
    const files = { 'vitest.config.js': `export default { test: { coverage: ${coverage} } };` };
    const folder = project('vitest', { test: 'vitest' }, files, ['@vitest/coverage-v8']);
    expect((await cli(folder, ['run', '--coverage'])).coverage.lines.covered).toBeGreaterThan(0);
    expect(read(folder, 'out/lcov.info') !== undefined).toBe(isOwn);
  });
});

describe.concurrent('what keeps a script from being green', () => {
  test('a step that fails before the runner', async ({ expect }) => {
    const result = await cli(project('mocha', { test: 'node -e "console.log(7 * 6); process.exit(3)" && mocha' }));
    expect(result).toMatchObject({ errors: ['exit-code'], summary: { total: null } });
    expect(result.problems[0]).toMatchObject({
      message: '"npm test" exited with code 3 before any test ran.',
      details: expect.stringContaining('42'),
    });
  });

  test('a compiler error before the runner, placed at its line', async ({ expect }) => {
    const tsconfig = { files: ['src/a.ts'], compilerOptions: { noEmit: true, types: [] } };
    const folder = project(
      'mocha',
      { test: 'tsc && mocha' },
      { 'tsconfig.json': tsconfig, 'src/a.ts': '\nconst a: string = 1;\n' },
      ['typescript'],
    );
    expect((await cli(folder)).problems).toMatchObject([{ code: 'compile-error', file_path: 'src/a.ts', line: 2 }]);
  });

  test.skipIf(ON_WINDOWS)('a known runner that is out of reach of the hook', async ({ expect }) => {
    const folder = project('mocha', { test: `env -i ${process.execPath} node_modules/mocha/bin/mocha.js -g zero` });
    const result = await cli(folder);
    expect(result).toMatchObject({ status: 'FAIL', errors: ['no-results'] });
    expect(result.problems[0].suggestion).toContain('`reports`');
  });

  test.for([{ test: 'vitest run' }, {}])(
    'dependencies that are not installed, with the scripts %j',
    async (scripts, { expect }) => {
      const manifest = { scripts, devDependencies: { vitest: '4' } };
      const result = await cli(
        repositoryWith({ ...sample('vitest'), 'package.json': manifest, 'package-lock.json': '{}' }),
      );
      expect(result.problems).toMatchObject([
        { code: 'dependencies-missing', suggestion: expect.stringContaining('"npm ci"') },
      ]);
      expect(result.problems[0].message).toMatch(/^Dependencies not installed: .*vitest/);
    },
  );

  test.for([
    ['vitest', '@vitest/coverage-v8'],
    ['mocha', 'c8'],
  ])('but not a missing coverage tool for %s', async ([framework, tool], { expect }) => {
    const folder = project(framework, JSON.parse(sample(framework)['package.json']).scripts);
    const result = await cli(folder, ['run', '--filter', 'adds', '--coverage']);
    expect(result).toMatchObject({ status: 'PASS', warnings: ['coverage-tool-missing'], summary: { passed: 2 } });
    expect(result.problems[0].suggestion).toContain(`npm install --save-dev ${tool}`);
  });
});
