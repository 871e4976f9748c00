// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the texts of other languages
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { followed } from '../../src/entries/steps.ts';
import { UNKNOWN } from '../../src/entries/task.ts';
import { closest } from '../../src/entries/tox-factors.ts';
import { Project } from '../../src/frameworks/project.ts';
import { planOf, repositoryInMemory } from '../helpers/memory.js';
import { folderWith } from '../helpers/project.js';
import { stepsOf } from '../helpers/steps.js';

const programs = folderWith({ make: '', python: '', pytest: '' });
for (const name of fs.readdirSync(programs)) fs.chmodSync(`${programs}/${name}`, 0o755);
beforeEach(() => {
  vi.stubEnv('PATH', programs);
  return () => vi.unstubAllEnvs();
});

const TOP = path.resolve('/checkout').replaceAll('\\', '/');

test.each([
  { 'tox.ini': '[testenv]\ncommands_pre = python gen.py\ncommands = pytest' },
  { 'tox.toml': '[env_run_base]\ncommands_pre = [["python", "gen.py"]]\ncommands = [["pytest"]]' },
])('`commands_pre` comes first in %j', (files) => expect(stepsOf('tox', files)).toEqual(['python gen.py', 'pytest']));

describe("tox's factors", () => {
  const kinds = 'unit: pytest u\n  integration: pytest i';
  test.each([
    ['py311-{unit,integration}', kinds, ['pytest u', 'pytest i']],
    ['py3{9-12}-{unit, integration}, lint', `${kinds}\n  lint: ruff`, ['pytest u', 'pytest i']],
    ['', kinds, ['pytest u', 'pytest i']],
    ['py312,py38', 'py38: pytest old\n  py312: pytest new', ['pytest new']],
    ['', 'py38: pytest old\n  py312: pytest new', ['pytest new']],
    ['', 'py38: pytest old\n  !py38: pytest new', ['pytest new']],
    ['py312-dj{42,50}', 'dj42: pytest old\n  dj50: pytest new', ['pytest new']],
    ['py312-part{1,2}', 'part1: pytest a\n  part2: pytest b', ['pytest a', 'pytest b']],
    ['py312-{a,b}', 'pytest', ['pytest']],
    ['py312{,-cov}', 'cov: pytest --cov\n  !cov: pytest', ['pytest']],
    ['py312-{a,b}', 'pytest {env:KIND}\nsetenv =\n  a: KIND=x\n  b: KIND=y', ['KIND=x pytest x', 'KIND=y pytest y']],
    ['py312,py312-api', 'pytest u\n[testenv:py{311,312}-api]\ncommands = pytest a', ['pytest u', 'pytest a']],
  ])('in %j with %j', (list, commands, steps) =>
    expect(stepsOf('tox', { 'tox.ini': `[tox]\nenvlist = ${list}\n[testenv]\ncommands =\n  ${commands}\n` })).toEqual(
      steps,
    ),
  );

  test.each([
    [308, 'py38'],
    [311, 'py310'],
    [307, 'py38'],
    [undefined, 'py312'],
  ])('for Python %s are %s', (version, name) => expect(closest(['py312', 'py38', 'py310'], version)).toBe(name));
});

test.each([
  [
    'export A := $(CURDIR)/lib\ntest:\n\tcd api && run $(CURDIR)/x\n\trun\n',
    [`api$ A=${TOP}/lib run ../x`, 'A=./lib run'],
  ],
  ['export A := $(shell pwd)/lib\nexport B = $(abspath b)\ntest:\n\trun\n', ['A=./lib B=./b run']],
  ['test:\n\tcd a && cd $(CURDIR)/b && run\n', ['b$ run']],
  ['test:\n\t(cd $(CURDIR)/a && run $(CURDIR)/x)\n', [`(cd ./a && run ${TOP}/x)`]],
  ['test: $(addprefix test-,a b)\ntest-%:\n\trun $*\n', ['run a', 'run b']],
  ['.PHONY: test-a\ntest: test-a\ntest-%:\n\trun $*\n', []],
  ['T = test-a test-b\n.PHONY: $(T)\ntest: $(T)\n$(T): test-%:\n\trun $*\n', ['run a', 'run b']],
  ['test:\n\t@for d in a b; do $(MAKE) -C $$d test || exit 1; done\n', ['a$ one', 'b$ two']],
  ['test:\n\tset -e; for d in a b; do (cd $$d && run); done\n', ['a$ run', 'b$ run']],
  ['test:\n\tfor d in a b; do run $$d; done\n', ['for d in a b; do run $d; done']],
])('make with %j', (Makefile, steps) =>
  expect(stepsOf('make test', { Makefile, 'a/Makefile': 'test:\n\tone', 'b/Makefile': 'test:\n\ttwo' })).toEqual(steps),
);

const session = (body) => `def tests(session):\n    ${body.join('\n    ')}\n`;

test.each([
  ['tox', 'tox.ini', '[testenv]\nchangedir = t\ncommands = pytest -c {toxinidir}/tox.ini', ['t$ pytest -c ../tox.ini']],
  [
    'tox',
    'tox.ini',
    '[testenv]\nchangedir = {envtmpdir}\nsetenv = A=1\ncommands = pytest {toxinidir}/t',
    ['A=1 pytest ./t'],
  ],
  ['tox', 'tox.ini', '[testenv]\nsetenv = file|.env\ncommands = pytest', ['KIND=x COPY=x/y pytest']],
  ['just test', 'justfile', 'set dotenv-load\ntest:\n  run\n', ['KIND=x COPY=x/y run']],
  ['just test', 'justfile', 'set dotenv-load := false\ntest:\n  run\n', ['run']],
  ['just test', 'justfile', 'set working-directory := "a"\ntest:\n  run {{justfile_directory()}}/b\n', ['a$ run ../b']],
  [
    'poe test',
    'pyproject.toml',
    '[tool.poe.tasks.test]\ncmd = "run"\nenv = { A = "${POE_ROOT}/src" }',
    ['A=./src run'],
  ],
  ['poe test', 'pyproject.toml', '[tool.poe]\nenvfile = ".env"\ntasks.test = "run"', ['KIND=x COPY=x/y run']],
  [
    'nox',
    'noxfile.py',
    session(['args = session.posargs or ["t", "u"]', 'session.run("pytest", *args, env={"A": "1"})']),
    ['A=1 pytest t u'],
  ],
  [
    'nox',
    'noxfile.py',
    session(['env = {"A": "1"}', 'args = ["t", "u"]', 'session.run("pytest", *args, env=env)']),
    ['A=1 pytest t u'],
  ],
  [
    'nox',
    'noxfile.py',
    session(['args = ["t"]', 'args.append("u")', 'session.run("pytest", *args)']),
    [`pytest '${UNKNOWN}'`],
  ],
])('"%s" with %s as %j', (call, file, text, steps) =>
  expect(stepsOf(call, { [file]: text, '.env': 'KIND=x\nCOPY="${KIND}/y"\n' })).toEqual(steps),
);

describe('a task that tests in a folder with no manifest', () => {
  const TEST = 'def test_a(): pass';
  const commands = (files) => planOf(files).suites.map(({ directory, command }) => `${directory}: ${command}`);
  const files = { Makefile: 'test:\n\tcd api && pytest tests', 'api/tests/test_a.py': TEST };

  test('runs its tests once', () => expect(commands(files)).toEqual(['.: make test']));

  test('leaves the others to detection', () =>
    expect(commands({ ...files, 'tests/test_b.py': TEST })).toEqual([
      '.: make test',
      '.: python -m pytest --ignore=api',
    ]));

  test('may name tests outside of it', () => {
    const text = '[testenv]\nchangedir = docs\ncommands = pytest {toxinidir}/tests';
    expect(commands({ 'tox.ini': text, 'docs/a.md': '', 'tests/test_a.py': TEST })).toEqual([
      'docs: python -m pytest ../tests',
    ]);
  });
});

test('what may be a secret is set, and kept apart from the variables that are shown', () => {
  vi.stubEnv('TOKEN', 'secret');
  vi.stubEnv('PYTHONPATH', 'b');
  const stepOf = (text, files) => {
    const project = new Project({ ...repositoryInMemory(files), isTracked: (file) => file !== '.env' }, '.');
    const [{ env, hidden }] = followed({ project, env: {}, text, prelude: [], tools: [] });
    return [env, hidden];
  };
  const Makefile = 'export A := $(TOKEN)\nexport PYTHONPATH := a:$(PYTHONPATH)\ntest:\n\trun';
  expect(stepOf('make test', { Makefile })).toEqual([{ PYTHONPATH: 'a:b' }, { A: 'secret' }]);
  for (const [call, files] of [
    ['just test', { justfile: 'set dotenv-load\ntest:\n  run', '.env': 'A=secret' }],
    ['just test', { justfile: 'export A := env("TOKEN", "")\ntest:\n  run' }],
    ['tox', { 'tox.ini': '[testenv]\nsetenv =\n  A = {env:TOKEN}\n  TOKEN = {env:TOKEN}\ncommands = run' }],
    ['tox', { 'tox.ini': '[testenv]\nsetenv = file|.env\ncommands = run', '.env': 'A=secret' }],
    ['hatch run run', { 'hatch.toml': '[envs.default.env-vars]\nA = "{env:TOKEN}"' }],
    ['poe test', { 'pyproject.toml': '[tool.poe]\nenv.A = "${TOKEN}"\ntasks.test = "run"' }],
  ])
    expect(stepOf(call, files), call).toEqual([{}, { A: 'secret' }]);
});

test.each([
  ['make test', { Makefile: 'export A := v$(shell cat version)\ntest:\n\trun' }, 'export A="v$(cat version)" run'],
  ['just test', { justfile: 'export A := "$" + `cat version`\ntest:\n  run' }, 'export A="\\$$(cat version)" run'],
  [
    'make test',
    { Makefile: 'export A := $(shell cat version)\ntest:\n\tcd a && run' },
    `a$ export A="$(cd ${TOP} && cat version)" run`,
  ],
])('a variable that "%s" computes in %j is left to the shell', (call, files, step) =>
  expect(stepsOf(call, files)).toEqual([step]),
);
