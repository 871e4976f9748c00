// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the texts of other languages
import { describe, expect, test } from 'vitest';
import { UNKNOWN } from '../../src/entries/task.ts';
import { stepsOf } from '../helpers/steps.js';

describe('make', () => {
  test.each([
    ['prerequisites, once each', 'test: a b\n\t@-three\na: b\n\ttwo\nb:\n\tone\n', ['one', 'two', 'three || true']],
    [
      'variables of each kind',
      'A = $(B)\nB := go\nB ?= no\nF := -v\nF += -race\ntest:\n\t$(A) test ${F} $$X $@\n',
      ['go test -v -race $X test'],
    ],
    [
      'exported variables',
      'export A = 1\nB = 2\nC = 3\nexport B\ntest: export D = 4\ntest:\n\trun\n',
      ['A=1 B=2 D=4 run'],
    ],
    [
      'conditions',
      'ifeq ($(A),1)\nX = a\nelse ifdef MAKE\nX = b\nelse\nX = c\nendif\ntest:\nifndef NOTHING\n\t$(X)\nelse\n\tno\nendif\n',
      ['b'],
    ],
    [
      'a shell call, which is left to the shell',
      'P = $(shell go list ./...)\ntest:\n\tgo test $(P)\n',
      ['go test $(go list ./...)'],
    ],
    ['a loop over folders', 'D = a b\ntest:\n\t$(foreach d,$(D),cd $(d) && run; cd ..;)\n', ['a$ run', 'b$ run']],
    ['a macro', 'define go\n\t$(1) one\n\t$(1) two\nendef\ntest:\n\t$(call go,run)\n', ['run one', 'run two']],
    [
      'continued lines, comments and CRLF',
      '# a\r\ntest: # b\r\n\trun \\\r\n\t  -v\r\n\r\n\tnext\r\n',
      ['run -v', 'next'],
    ],
    ['a function that is not known', 'test: ; run $(patsubst a,b,c)\n', [`run ${UNKNOWN}`]],
    ['a variable that names itself', 'A = $(A) $(A)\ntest:\n\trun\n', ['run']],
  ])('with %s', (_, Makefile, steps) => expect(stepsOf('make test', { Makefile })).toEqual(steps));

  test('follows includes, other folders and the command line', () => {
    const files = {
      Makefile: 'include base.mk\ntest:\n\t$(MAKE) -C api unit T=$(T)\n',
      'base.mk': 'T = fast\n',
      'api/Makefile': 'T = slow\nunit:\n\trun $(T)\n',
    };
    expect(stepsOf('make test', files)).toEqual(['api$ T=fast run fast']);
    expect(stepsOf('make other', files)).toEqual(['make other']);
  });

  test('stops at a target that calls itself', () =>
    expect(
      stepsOf('make test', { Makefile: 'test:\n\t$(MAKE) test\n\t$(MAKE) test\n\t$(MAKE) test\n' }).length,
    ).toBeLessThan(5000));
});

test.each([
  [
    'just test',
    'flags := "-v" + " -x"\nexport A := "1"\n\ntest *args="tests": build\n    @run {{flags}} {{ args }}\nbuild:\n    make-it\n',
    ['A=1 make-it', 'A=1 run -v -x tests'],
  ],
  ['just test one', 'test $name:\n  run {{name}}\n', ['name=one run one']],
  [
    'just t',
    'alias t := test\n[windows]\ntest:\n  a\n[unix]\ntest:\n  b\n',
    [process.platform === 'win32' ? 'a' : 'b'],
  ],
  ['just test', 'test: (each "a")\neach dir:\n  #!/bin/sh\n  cd {{dir}}\n  run\n', ['a$ run']],
  ['just test', 'test:\n  run {{ if a == "b" { "c" } else { "d" } }}\n', [`run ${UNKNOWN}`]],
])('"%s" with %j', (call, justfile, steps) => expect(stepsOf(call, { justfile })).toEqual(steps));

describe('tox', () => {
  test.each([
    [
      '[testenv]\nsetenv =\n  A = {toxinidir}/src\n  B = {envtmpdir}\ncommands = {envpython} -m pytest {posargs:tests}\n',
      ['A=./src export B="$(mktemp -d)" python -m pytest tests'],
    ],
    ['[testenv]\ncommands =\n  lint: flake8\n  py{311,312}: pytest -q\n  !docs: - last\n', ['pytest -q', 'last']],
    [
      '[base]\nrun = pytest \\\n  -v\n[testenv]\nchangedir = t\ncommands = {[base]run} --basetemp={envtmpdir} --junitxml {envdir}/r.xml []\n',
      ['t$ pytest -v'],
    ],
    [
      '[testenv]\ndeps = a\n[testenv:lint]\ncommands = ruff\n[testenv:unit]\ncommands = pytest -k "a b" *\n',
      ["pytest -k 'a b' '*'"],
    ],
  ])('with %j', (text, steps) => expect(stepsOf('tox', { 'tox.ini': text })).toEqual(steps));

  test.each([
    '[tool.tox.env_run_base]\nset_env = { A = "1" }\ncommands = [["pytest", { replace = "posargs", default = ["t"], extend = true }]]',
    '[tool.tox]\nlegacy_tox_ini = """\n    [testenv]\n    set_env = A=1\n    commands =\n        pytest t\n"""',
  ])('in pyproject.toml: %j', (text) =>
    expect(stepsOf('uv run tox', { 'pyproject.toml': text })).toEqual(['A=1 pytest t']),
  );
});

test.each([
  [
    '    session.install("pytest")\n    session.run("pytest", "-x", *session.posargs, env={"A": "1"})\n',
    ['A=1 pytest -x'],
  ],
  [
    '    session.env["A"] = "1"\n    session.run(\n        "pytest",  # all\n        "--cov=a",\n        *(session.posargs or ["t"]),\n    )\n',
    ['A=1 pytest --cov=a t'],
  ],
  ['    session.run("pytest", folder)\n', [`pytest '${UNKNOWN}'`]],
  ['    a = 1\n    if a:\n        session.run("pytest")\n', [`pytest '${UNKNOWN}'`]],
])('nox with %j', (body, steps) => {
  const text = `@nox.session\ndef tests(session: nox.Session) -> None:\n${body}\ndef lint(session):\n    session.run("ruff")\n`;
  expect(stepsOf('nox -s tests', { 'noxfile.py': text })).toEqual(steps);
});

test.each([
  [
    'hatch run test:all',
    '[tool.hatch.envs.default.env-vars]\nA = "1"\n[tool.hatch.envs.test.scripts]\none = "pytest {args:t}"\nall = ["one", "one u"]',
    ['A=1 pytest t', 'A=1 pytest u'],
  ],
  ['hatch test', '[tool.hatch.envs.hatch-test]\ndefault-args = ["t"]\nextra-args = ["-v"]', ['pytest -v t']],
  [
    'poe test',
    '[tool.poe]\nenv = { A = "1" }\n[tool.poe.tasks]\none = "pytest t"\ntest = ["one", { cmd = "pytest u", cwd = "v", env = { B = "2" } }]',
    ['A=1 pytest t', 'v$ A=1 B=2 pytest u'],
  ],
])('"%s"', (call, text, steps) => expect(stepsOf(call, { 'pyproject.toml': text })).toEqual(steps));

test("a shell script is followed, but not a build tool's own", () => {
  const files = { 'test.sh': 'set -e\nexport A=1\nrun', mvnw: '#!/bin/sh\njava' };
  expect(stepsOf('bash test.sh', files)).toEqual(['set -e export A=1 run']);
  expect(stepsOf('./mvnw test', files)).toEqual(['./mvnw test']);
});
