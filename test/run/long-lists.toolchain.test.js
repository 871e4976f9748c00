import { describe, test } from 'vitest';
import { DOTNET_ENV, dotnetProject } from '../helpers/dotnet.js';
import { cli, inShards } from '../helpers/product.js';
import { EVERYTHING, install, repositoryWith, sample } from '../helpers/project.js';
import { offlineMaven, toolchain, withOnPath } from '../helpers/toolchains.js';

const DEEP = `${'a-long-name-'.repeat(20)}/`.repeat(14);
const numbered = (count, fileOf) => Object.fromEntries(Array.from({ length: count }, (_, number) => fileOf(number)));
/** Their names come to more than the 128 KiB that Linux allows one argument. */
const many = (ending, textOf, count = 40) =>
  numbered(count, (number) => [`test/${DEEP}n${number}${ending}`, textOf(number)]);
const passes = (total) => ({ code: 0, summary: { total, passed: total } });

describe.concurrent('a list of files that is too long for a command line', () => {
  test.for(['main', ...(EVERYTHING ? ['old', 'node22'] : [])])(
    'reaches node:test of %s',
    async (version, { expect }) => {
      const tests = many('.test.js', () => "require('node:test')('works', () => {});");
      const folder = repositoryWith({ 'package.json': {}, ...tests, 'a.spec.js': Object.values(tests)[0] });
      expect(await cli(folder, [], withOnPath(toolchain(version, 'bin')))).toMatchObject(passes(41));
    },
  );

  test('reaches the Node that Mocha starts', async ({ expect }) => {
    const own = "require('assert').ok(process.argv.join().length < 8000);";
    const tests = many('.test.js', () => `it('works', () => { ${own} });`);
    const folder = repositoryWith({ 'package.json': { scripts: { test: 'mocha --no-warnings' } }, ...tests });
    expect(await cli(install(folder, ['mocha']), ['test'])).toMatchObject(passes(40));
  });

  test('reaches Minitest', async ({ expect }) => {
    const textOf = (number) =>
      `require 'minitest/autorun'\nclass N${number}Test < Minitest::Test\n  def test_it; end\nend\n`;
    expect(await cli(repositoryWith(many('_test.rb', textOf)))).toMatchObject(passes(40));
  });

  test.for([
    ['bun', { 'package.json': { scripts: { test: 'bun test' } }, 'bun.lock': '' }, "require('bun:test').test"],
    ['deno', { 'deno.json': {} }, 'Deno.test'],
  ])('reaches %s in turns, and a failure in the first counts', async ([, base, declare], { expect }) => {
    const textOf = (number) => `${declare}('works', () => { if (${number} === 0) throw new Error('no'); });`;
    const folder = repositoryWith({ ...base, ...many('.test.js', textOf) });
    const run = await cli(folder, ['test'], { DENO_NO_UPDATE_CHECK: '1' });
    expect(run).toMatchObject({ code: 1, errors: [], summary: { total: 40, failed: 1 } });
    expect(run.log.match(/^Ran \d+ tests|\d+ passed \| \d+ failed/gm)).toHaveLength(2);
  });

  test.runIf(EVERYTHING)("is not that of a Deno shard's others", async ({ expect }) => {
    const folder = repositoryWith({ 'deno.json': {}, ...many('.test.js', () => "Deno.test('works', () => {});", 82) });
    expect(await inShards(folder, 2, { DENO_NO_UPDATE_CHECK: '1' })).toMatchObject(passes(82));
  });

  test('reaches Go in turns', async ({ expect }) => {
    const tests = Array.from(
      { length: 150 },
      (_, number) => `func Test${'Long'.repeat(250)}${number}(t *testing.T) { if ${number} == 0 { t.Fail() } }`,
    );
    const source = (...functions) => ['package shop\nimport "testing"', ...functions].join('\n');
    const folder = repositoryWith({
      'go.mod': 'module shop\n',
      'a_test.go': source(...tests),
      'b_test.go': source('func TestOther(t *testing.T) { t.Fail() }'),
    });
    expect(await cli(folder, ['a_test.go'])).toMatchObject({ errors: [], summary: { total: 150, failed: 1 } });
  });

  test.runIf(EVERYTHING)('reaches .NET in turns', async ({ expect }) => {
    const classes = numbered(120, (number) => [
      `N${number}${'Long'.repeat(50)}Tests`,
      [{ name: 'Works', does: number ? 'pass' : 'fail' }],
    ]);
    const folder = repositoryWith(
      dotnetProject('xUnit 2', 'vstest', { ...classes, OtherTests: [{ name: 'Fails', does: 'fail' }] }),
    );
    const run = await cli(folder, ['Tests/N*.cs', '--timeout', '4m'], DOTNET_ENV);
    expect(run).toMatchObject({ errors: [], summary: { total: 120, failed: 1 } });
    expect(run.suites[0].command).toContain('|| code=');
  });

  test.runIf(EVERYTHING)('reaches Maven', async ({ expect }) => {
    const java = (name, body) => [
      `src/test/java/${name}.java`,
      `public class ${name} { @org.junit.Test public void works() { ${body} } }`,
    ];
    const chosen = numbered(640, (number) => java(`${'Long'.repeat(50)}${number}Test`, ''));
    const other = Object.fromEntries([java('OtherTest', 'throw new Error();')]);
    const folder = repositoryWith({ ...offlineMaven(), 'pom.xml': sample('maven')['pom.xml'], ...chosen, ...other });
    expect(await cli(folder, ['src/test/java/Long*'])).toMatchObject(passes(640));
  });
});
