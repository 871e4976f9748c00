import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, read, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const BODIES = {
  fail: 'assert 2 + 2 == 5',
  hang: 'Process.sleep(50_000)',
  exit: 'System.halt(0)',
  mark: 'File.write!("out.txt", "NAME", [:append])',
};
const module = (name, body) => `defmodule ${name}Test do\n  use ExUnit.Case\n${body}\nend\n`;
const declare = ({ name, tag, does }) =>
  `${tag ? `  @tag :${tag}\n` : ''}  test "${name}", do: ${BODIES[does]?.replace('NAME', name) ?? ':ok'}`;
const project = (name, settings = '') =>
  `defmodule ${name}.MixProject do\n  use Mix.Project\n  def project, do: [app: :${name.toLowerCase()}, version: "1.0.0", ${settings}]\nend\n`;
const IGNORED = { '.gitignore': '_build\nout.txt\n' };
const PASSING = module('A', '  test "a", do: :ok');
const passes = (passed) => ({ status: 'PASS', problems: [], summary: { total: passed, passed } });

const VERSIONS = [['1.14', {}], ...(EVERYTHING ? [['1.19', withOnPath(toolchain('elixir/bin'))]] : [])];

for (const [version, path] of VERSIONS) {
  const env = { ...path, LC_ALL: 'C.UTF-8' };
  frameworkContract({
    id: 'mix',
    label: `mix of Elixir ${version}`,
    isCostly: true,
    env,
    always: IGNORED,
    base: { 'test/test_helper.exs': 'ExUnit.start(seed: 0)' },
    failsAt: { file: 'test/calc_test.exs', line: 14 },
    path: (name) => `test/${name}_test.exs`,
    source: (tests, name) => module(name[0].toUpperCase() + name.slice(1), tests.map(declare).join('\n')),
    broken: { source: '# one\nx = = 2\n', line: 2 },
    lacks: ['coverage'],
  });

  describe.runIf(EVERYTHING).concurrent(`ExUnit ${version}`, () => {
    const { 'test/calc_test.exs': _, ...base } = sample('mix');
    const folderOf = (files) => repositoryWith({ ...IGNORED, ...base, 'test/a_test.exs': PASSING, ...files });
    const run = (files, args = []) => cli(folderOf(files), args, env);

    test('an umbrella is one suite, whose applications all run', async ({ expect }) => {
      const app = (name, body) => ({
        [`apps/${name.toLowerCase()}/mix.exs`]: project(name, 'build_path: "../../_build"'),
        [`apps/${name.toLowerCase()}/test/test_helper.exs`]: 'ExUnit.start()',
        ...(body && {
          [`apps/${name.toLowerCase()}/test/it_test.exs`]: module(name, `  test "works", do: ${body}`),
        }),
      });
      const folder = repositoryWith({
        ...IGNORED,
        'mix.exs': 'defmodule Shop.MixProject do\n  use Mix.Project\n  def project, do: [apps_path: "apps"]\nend\n',
        ...app('Cart', BODIES.fail),
        ...app('Idle'),
        ...app('Tax', ':ok'),
      });
      const result = await cli(folder, [], env);
      expect(result).toMatchObject({
        problems: [],
        suites: [{ directory: '.' }],
        summary: { passed: 1 },
        failures: [{ file_path: 'apps/cart/test/it_test.exs', line: 3 }],
      });
      expect((await shell(folder, result.failures[0].reproduce, env)).stdout).toContain('1 test, 1 failure');
      expect(await cli(folder, ['run', 'apps/tax/test/it_test.exs'], env)).toMatchObject(passes(1));
    });

    test('each doctest counts, and a failed one is rerun alone', async ({ expect }) => {
      const examples = '    iex> Calc.add(1, 2)\n    3\n\n    iex> Calc.add(2, 2)\n    5';
      const folder = folderOf({
        'lib/calc.ex': `defmodule Calc do\n  @doc """\n${examples}\n  """\n  def add(a, b), do: a + b\nend\n`,
        'test/a_test.exs': module('A', '  doctest Calc'),
      });
      const result = await cli(folder, [], env);
      expect(result).toMatchObject({
        problems: [],
        summary: { passed: 1 },
        failures: [{ test_name: 'ATest › doctest Calc.add/2 (2)', expected: '5', received: '4' }],
      });
      expect((await shell(folder, result.failures[0].reproduce, env)).stdout).toMatch(/1 failure.*1 excluded/);
    });

    test('an excluded tag leaves tests out on purpose, also under a filter', async ({ expect }) => {
      const folder = folderOf({
        'test/test_helper.exs': 'ExUnit.start(exclude: [:live])',
        'test/a_test.exs': module('A', '  describe "cart" do\n    test "pays", do: :ok\n  end'),
        'test/b_test.exs': module('B', '  @moduletag :live\n  test "cart pays", do: flunk()'),
      });
      expect(await cli(folder, [], env)).toMatchObject({
        ...passes(1),
        not_run: [{ file_path: 'test/b_test.exs', on_purpose: true, reason: expect.stringContaining('live') }],
      });
      expect(await cli(folder, ['--filter', 'Cart › pays'], env)).toMatchObject(passes(1));
    });

    const formatter =
      'defmodule Own do\n  use GenServer\n  def init(_), do: {File.write!("out.txt", "own"), nil}\n  def handle_cast(_, _), do: {:noreply, nil}\nend\n';
    test.for([
      ['its helper', { 'test/test_helper.exs': 'ExUnit.start(formatters: [Own])' }],
      ['its alias', { 'mix.exs': project('Calc', 'aliases: [test: ["compile", "test --formatter Own"]]') }],
    ])('a formatter that the project names in %s keeps working', async ([, files], { expect }) => {
      const folder = folderOf({ 'lib/own.ex': formatter, ...files });
      expect(await cli(folder, [], env)).toMatchObject(passes(1));
      expect(read(folder, 'out.txt')).toBe('own');
    });

    test('behind a script, `--stale` runs every test each time', async ({ expect }) => {
      const folder = folderOf({ 'check.sh': 'mix test --stale' });
      await shell(folder, 'sh check.sh', env);
      expect(await cli(folder, ['--command', 'sh check.sh'], env)).toMatchObject(passes(1));
    });

    test.for([
      [
        'only',
        {
          'test/test_helper.exs': 'ExUnit.start(exclude: [:test], include: [:focus])',
          'test/b_test.exs': module('B', '  @tag :focus\n  test "b", do: :ok'),
        },
      ],
      ['setup-failed', { 'test/b_test.exs': module('B', '  setup_all do: raise("no")\n  test "b", do: :ok') }],
      ['tests-not-run', { 'test/forgotten.exs': module('B', '  test "b", do: :ok') }],
      ['dependencies-missing', { 'mix.exs': project('Calc', 'deps: [{:tax, git: "../tax"}]') }],
    ])('fails with %s', async ([code, files], { expect }) => {
      expect(await run(files)).toMatchObject({ status: 'FAIL', errors: [code] });
    });

    test('an error in the code under test is placed there', async ({ expect }) => {
      expect(await run({ 'lib/calc.ex': 'defmodule Calc do\n  def add, do: missing()\nend\n' })).toMatchObject({
        problems: [{ code: 'compile-error', file_path: 'lib/calc.ex', line: 2 }],
      });
    });
  });
}
