import { expect, test } from 'vitest';
import { csproj } from '../helpers/dotnet.js';
import { planOf } from '../helpers/memory.js';

const bailOf = (files) => planOf(files, { retries: '1' }).suites[0].bail;
const script = (line, more) => ({ 'package.json': { scripts: { test: line }, ...more } });
const pytest = (file, text) => ({ 'test_a.py': 'def test_a(): pass', [file]: text });
const phpunit = (text) => ({ 'ATest.php': '', 'phpunit.xml': text });
const maven = (inner) => ({ 'src/test/A.java': '', 'pom.xml': `<project>${inner}</project>` });
const execution = (goal) => `<execution><phase>test</phase><goals><goal>${goal}</goal></goals></execution>`;

test.each([
  ['jest -b', '-b'],
  ['vitest --bail=1', '--bail'],
  ['MOCHA_OPTIONS="--exit --bail" mocha', '--bail'],
  ['playwright test --max-failures 2', '--max-failures'],
  ['bun test --bail', '--bail'],
  ['deno test --fail-fast', '--fail-fast'],
  ['pytest -vx', '-vx'],
  ['python -m unittest -f', '-f'],
  ['rspec --fail-fast', '--fail-fast'],
  ['rails test -f', '-f'],
  ['go test -failfast', '-failfast'],
  ['phpunit --stop-on-failure', '--stop-on-failure'],
  ['dotnet test -- --maximum-failed-tests 1', '--maximum-failed-tests'],
  ['flutter test --fail-fast', '--fail-fast'],
  ['gradle test --continue --fail-fast', '--fail-fast'],
])('"%s" stops at a failure', (line, flag) => expect(bailOf(script(line))).toContain(`is given ${flag}`));

test.each([
  ['package.json', script('jest', { jest: { bail: 1 } })],
  ['vitest.config.ts', { ...script('vitest'), 'vitest.config.ts': 'export default { test: { bail: 1 } } as Config;' }],
  ['.mocharc.yml', { ...script('mocha'), '.mocharc.yml': 'bail: true' }],
  ['playwright.config.js', { ...script('playwright test'), 'playwright.config.js': 'config.maxFailures = 1;' }],
  ['pyproject.toml', pytest('pyproject.toml', '[tool.pytest.ini_options]\naddopts = ["-q", "--maxfail=2"]')],
  ['setup.cfg', pytest('setup.cfg', '[tool:pytest]\naddopts =\n  -q\n  -x\n')],
  ['.rspec', { '.rspec': '--fail-fast', 'a_spec.rb': '' }],
  ['phpunit.xml', phpunit('<phpunit stopOnFailure="true"/>')],
  ['build.gradle', { 'build.gradle': 'test { failFast = true }', 'src/test/A.java': '' }],
  [
    'xunit.runner.json',
    { 'T.csproj': csproj(['MSTest@3.11.1']), 'T.cs': '[TestClass]', 'xunit.runner.json': { stopOnFail: true } },
  ],
  ['Surefire', maven('<properties><surefire.skipAfterFailureCount>1</surefire.skipAfterFailureCount></properties>')],
  ['goals that follow', maven(execution('check'))],
  ['modules', maven('<modules><module>a</module></modules>')],
  ['TestNG', maven('<dependency><artifactId>testng</artifactId></dependency>')],
])('a setting stops it too: %s', (cause, files) => expect(bailOf(files)).toContain(cause));

test.each([
  ['a flag that is off', script('jest --bail=0')],
  ["another runner's flag", script('python -m unittest -b')],
  ['a comment', { ...script('jest'), 'jest.config.js': '/* bail: 1 */ module.exports = { bail: false };' }],
  ["another tool's section", pytest('setup.cfg', '[other]\naddopts = -x\n[tool:pytest]\n# addopts = -x\n')],
  ['a setting that is off', phpunit('<!-- stopOnError="true" --><phpunit stopOnFailure="false"/>')],
  ['a report, or a module in a comment', maven(`${execution('report')}<!-- <module>a</module> -->`)],
])('%s does not', (_, files) => expect(bailOf(files)).toBeUndefined());
