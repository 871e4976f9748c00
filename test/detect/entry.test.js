// biome-ignore-all lint/suspicious/noTemplateCurlyInString: workflow expressions look like template literals
import fs from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { planOf } from '../helpers/memory.js';
import { folderWith } from '../helpers/project.js';

const programs = folderWith({ make: '', python: '', pytest: '', 'golangci-lint': '' });
for (const name of fs.readdirSync(programs)) fs.chmodSync(`${programs}/${name}`, 0o755);
beforeEach(() => {
  vi.stubEnv('PATH', programs);
  return () => vi.unstubAllEnvs();
});

const commands = (files, values) =>
  planOf(files, values).suites.map(({ directory, command }) =>
    directory === '.' ? command : `${directory}: ${command}`,
  );
const goIn = (folder = '') => ({ [`${folder}go.mod`]: 'module a', [`${folder}a_test.go`]: 'func TestA(' });
const PYTHON = { 'pyproject.toml': '', 'tests/test_a.py': 'def test_a(): pass' };
const workflow = (steps, job) => ({
  '.github/workflows/ci.yml': stringify({
    on: 'pull_request',
    jobs: { test: { 'runs-on': 'ubuntu-latest', ...job, steps } },
  }),
});

describe("a project's test task", () => {
  const withMake = (recipe, values) => commands({ ...goIn(), Makefile: `test:\n\t${recipe}\n` }, values);

  test('runs as it is written, and detection adds what it does not reach', () => {
    const files = {
      ...goIn(),
      ...goIn('a/'),
      ...goIn('b/'),
      ...PYTHON,
      Makefile: 'test:\n\tgo test ./...\n\tcd a && go test ./...',
    };
    expect(commands(files)).toEqual(['make test', 'python -m pytest', 'b: go test -count=1 ./...']);
  });

  test.each([
    'golangci-lint run',
    'go vet ./...',
    'go install a@latest',
    'go mod tidy',
    'docker compose up -d',
    'absent',
  ])('gives only its test command if it also runs "%s"', (other) =>
    expect(withMake(`${other}\n\tA=1 go test -race ./...`)).toEqual(['A=1 go test -race ./...']),
  );

  test('gives its variables to a command that runs without its tool', () => {
    const [suite] = planOf({ ...goIn(), justfile: 'export A := "1"\ntest:\n  go test ./...' }).suites;
    expect(suite).toMatchObject({ command: 'go test ./...', env: { A: '1' }, invocations: [{ env: { A: '1' } }] });
    expect(suite.reason).toContain('just is not installed');
  });

  test.each([
    ['tests in a container', 'docker run app go test ./...'],
    ['no runner', './check'],
    ['a command that cannot be worked out', 'go vet ./...\n\tgo test $(subst a,b,c)'],
  ])('gives way to detection with %s', (_, recipe) => expect(withMake(recipe)).toEqual(['go test -count=1 ./...']));

  test('is a suite without a known runner only if nothing else is', () =>
    expect(commands({ Makefile: 'test:\n\t./check\n' })).toEqual(['make test']));

  test('gives each of its test commands, also two of one runner', () => {
    const Makefile = 'test: lint\n\tpytest\n\tA=1 pytest tests\nlint:\n\truff check';
    expect(commands({ ...PYTHON, Makefile })).toEqual(['python -m pytest', 'python -m pytest tests']);
  });

  test.each([
    ['./check', false],
    ['./check; exit $$?', false],
    ['-./check', true],
    ['./check | tee log', true],
    ['./check; rm log', true],
  ])('"%s" discards its exit code: %s', (line, isDiscarded) =>
    expect(planOf({ Makefile: `test:\n\t${line}` }).suites[0].work[0]).toMatchObject({
      words: ['./check'],
      isDiscarded,
    }),
  );

  test('keeps the steps that prepare and check, where it runs without its tool', () => {
    const Makefile = `test:\n\t${['ruff check', 'cd data && python seed.py', 'pytest', './smoke.sh', 'coverage xml', 'rm db'].join('\n\t')}`;
    expect(commands({ ...PYTHON, Makefile, 'data/seed.py': '', 'smoke.sh': 'echo a\nexit 1' })).toEqual([
      '(cd data && python seed.py) && python -m pytest && ./smoke.sh',
    ]);
  });

  describe('that runs without its tool', () => {
    const planWith = (lines, more, values) =>
      planOf({ ...goIn(), Makefile: `test:\n\truff check\n\t${lines.join('\n\t')}`, ...more }, values);

    test.each([
      'python check.py format',
      'python tools/lint_rules_test.py',
      './smoke.sh',
      'python fetch.py install',
      'python -m app.seed docker',
    ])('keeps "%s", which only looks like a chore', (line) => {
      const more = { 'smoke.sh': 'python app.py &\ncurl -f http://localhost/install' };
      expect(planWith(['go test ./...', line], more).suites[0].command).toBe(`go test ./... && ${line}`);
    });

    test.each([
      'sudo apt-get install -y jq',
      'python -m ruff check',
      'uv run --frozen mypy',
      'go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.1 run',
      'cargo +nightly fmt',
      'npm run lint',
      'go generate ./...',
      'curl -sSf https://a.example/install.sh | sh',
      'coverage xml',
    ])('names the chore "%s", and leaves it out', (line) => {
      const { suites, problems } = planWith([line, 'go test ./...']);
      expect(suites).toMatchObject([{ command: 'go test ./...', reason: expect.stringContaining(line.slice(0, 40)) }]);
      expect(problems).toEqual([]);
    });

    test.each([
      ['absent a', 'warning', 'absent is not installed'],
      ['./smoke.sh', 'warning', 'it starts a container'],
      ['python gen.py $(subst a,b,c)', 'warning', 'it cannot be run apart from the task'],
      ['python smoke.py $(subst a,b,c)', 'error', 'it cannot be run apart from the task'],
    ])('leaves out "%s" with a %s', (line, severity, why) =>
      expect(planWith(['go test ./...', line], { 'smoke.sh': 'docker run app\n./app' }).problems).toMatchObject([
        { code: 'step-left-out', severity, message: expect.stringContaining(why), file_path: 'Makefile' },
      ]),
    );

    test('starts a step with tests, though its program is missing', () =>
      expect(planWith(['go test ./...', 'e2e-runner a']).suites[0].command).toBe('go test ./... && e2e-runner a'));

    test('repeats a step that prepares', () => {
      const lines = ['python seed.py', 'go test ./a', 'python seed.py', 'go test ./b'];
      expect(planWith(lines).suites[0].command).toBe(lines.join(' && '));
      expect(planWith([...lines, ...lines]).suites[0].command).toBe(lines.join(' && '));
      const ini = '[testenv]\ncommands =\n  python seed.py\n  pytest a\n  python seed.py\n  pytest b';
      expect(commands({ ...PYTHON, 'tox.ini': ini })[0].match(/seed/g)).toHaveLength(2);
    });

    test('says that a least coverage goes unchecked', () => {
      const ini = '[testenv]\ncommands =\n  coverage run -m pytest tests\n  coverage report --fail-under=90';
      expect(planOf({ ...PYTHON, 'tox.ini': ini }).problems).toMatchObject([
        { code: 'step-left-out', message: expect.stringContaining('coverage.py is not installed') },
      ]);
    });
  });

  test.each([
    ['a command that cannot be worked out', goIn(), 'go vet ./...\n\tB=2 go test $(subst a,b,c)', {}],
    [
      'a runner that only our own command can narrow',
      { 'build.sbt': '', 'src/test/scala/ASpec.scala': '' },
      'B=2 sbt test',
      { filter: 'a' },
    ],
  ])('gives its variables to the suite that is detected for %s', (_, files, recipe, values) =>
    expect(planOf({ ...files, Makefile: `export A = 1\ntest:\n\t${recipe}` }, values).suites).toMatchObject([
      { origin: 'detected', env: { A: '1', B: '2' } },
    ]),
  );

  test('does not activate an environment that it was kept from making', () => {
    const Makefile = 'test:\n\tpython -m venv .venv\n\t. .venv/bin/activate && pytest tests';
    expect(commands({ ...PYTHON, Makefile })).toEqual(['python -m pytest tests']);
  });

  test.each([{ files: 'tests/test_a.py' }, { filter: 'a' }, { shard: '1/1' }])('runs with %j too', (values) =>
    expect(commands({ ...PYTHON, Makefile: 'test:\n\tA=1 pytest' }, values)).toEqual(['make test']),
  );

  test('gives a suite for each test command where failures may be excused', () =>
    expect(withMake('go test ./a\n\tgo test ./...', { retries: '1' })).toEqual(['go test ./a', 'go test ./...']));

  test.each([
    ['tests/test_a.py', ['tests', 'tests']],
    ['more/test_b.py', ['more']],
  ])('gives %s to each command that reaches it', (files, folders) => {
    const Makefile = 'test:\n\truff check\n\tA=1 pytest tests\n\tA=2 pytest tests\n\tpytest more';
    expect(commands({ ...PYTHON, 'more/test_b.py': '', Makefile }, { files })).toEqual(
      folders.map((folder) => `python -m pytest ${folder}`),
    );
  });

  test('runs without its tool in a container', () =>
    expect(withMake('go test -race ./...', { container: 'golang' })).toEqual(['go test -race ./...']));

  test('runs though a folder has its name', () =>
    expect(commands({ ...goIn(), 'test/a.txt': '', Makefile: 'test:\n\tgo test ./...' })).toEqual([
      'make --always-make test',
    ]));

  test('leaves out its later steps where failures may be excused', () => {
    expect(withMake('go test ./...\n\tgo tool cover')).toEqual(['make test']);
    expect(withMake('go test ./...\n\tgo tool cover', { retries: '1' })).toEqual(['go test ./...']);
  });

  test('gives only the commands of a chosen framework', () => {
    const files = { ...goIn(), ...PYTHON, Makefile: 'test:\n\tgo test ./...\n\tpytest tests' };
    expect(commands(files, { framework: 'pytest' })).toEqual(['python -m pytest tests']);
  });

  test('gives way to `scripts.test`', () => {
    const files = { 'a.test.js': '', Makefile: 'test:\n\tmocha' };
    for (const test of ['mocha', 'make test'])
      expect(commands({ ...files, 'package.json': { scripts: { test } } })).toEqual(['npm test']);
  });

  test('of tox runs once, without the plugins for coverage and workers that are not installed', () => {
    const withTox = (line) =>
      commands({ ...PYTHON, 'tox.ini': `[tox]\nenvlist = py311,py312\n[testenv]\ncommands = ${line}` });
    expect(withTox('pytest --cov shop -n auto --cov-report=xml -m fast')).toEqual(['python -m pytest -m fast']);
    expect(withTox('coverage run --source shop --module pytest tests')).toEqual(['python -m pytest tests']);
  });
});

describe('a package without `scripts.test`', () => {
  const withScripts = (scripts, more) =>
    commands({ 'package.json': { scripts, devDependencies: { vitest: '4' } }, 'a.test.js': '', ...more });
  const SCRIPTS = {
    'test:unit': 'vitest run a',
    'test:ci': 'vitest run b',
    'test:api': 'vitest run c',
    lint: 'eslint',
  };

  test.each([
    [SCRIPTS, 'npm run test:ci'],
    [{ ...SCRIPTS, 'test:ci': 'vitest --watch' }, 'npm run test:unit'],
    [
      { 'test:api': 'vitest c', 'test:watch': 'vitest', 'test:snap': 'vitest -u', 'test:types': 'tsc' },
      'npm run test:api',
    ],
    [{ 'test:a': 'vitest a', 'test:b': 'vitest b' }, 'npm exec --no -- vitest run'],
    [{ 'test:unit': 'docker compose up && vitest' }, 'npm exec --no -- vitest run'],
  ])('with %j runs "%s"', (scripts, command) => expect(withScripts(scripts)).toEqual([command]));

  test('runs the scripts that a workflow calls, unless the job has services for them', () => {
    const steps = [{ run: 'npm run lint\nnpm run test:unit' }, { run: 'npm run test:api -- --bail' }];
    expect(withScripts(SCRIPTS, workflow(steps))).toEqual(['npm run test:unit && npm run test:api']);
    expect(withScripts(SCRIPTS, workflow(steps, { services: { db: {} } }))).toEqual(['npm run test:ci']);
  });

  test("gives a script the variables of the workflow's step, unless the job has its own", () => {
    vi.stubEnv('SHOP_REGION', 'eu');
    const steps = [
      { run: 'SHOP_B=2 npm run test:unit', env: { SHOP_A: '1', SHOP_REGION: 'us', SHOP_KEY: '${{ secrets.KEY }}' } },
      { run: 'npm run test:api' },
    ];
    const files = { 'package.json': { scripts: SCRIPTS }, 'a.test.js': '', ...workflow(steps) };
    expect(planOf(files).suites.map(({ command, env }) => [command, env])).toEqual([
      ['npm run test:unit', { SHOP_A: '1', SHOP_B: '2' }],
      ['npm run test:api', {}],
    ]);
  });

  test.each([
    [{ e2e: 'node seed.js && playwright test', 'e2e:ui': 'playwright test --ui' }, 'npm run e2e'],
    [{ browser: 'playwright test web' }, 'npm run browser'],
    [{ 'e2e:smoke': 'playwright test --grep @smoke' }, 'npm exec --no -- playwright test'],
    [{ e2e: 'playwright test' }, 'npm exec --no -- playwright test'],
    [{ e2e: 'playwright install && playwright test web' }, 'npm exec --no -- playwright test'],
  ])('with %j runs Playwright by "%s"', (scripts, command) =>
    expect(commands({ 'package.json': { scripts }, 'playwright.config.js': '', 'web/a.spec.js': '' })).toEqual([
      command,
    ]),
  );
});

test("Playwright runs by the package's script that names its config in a folder below", () => {
  const scripts = { 'test:e2e': 'APP=1 playwright test -c e2e/playwright.config.js' };
  expect(commands({ 'package.json': { scripts }, 'e2e/playwright.config.js': '', 'e2e/a.spec.js': '' })).toEqual([
    'npm run test:e2e',
  ]);
});

test('`mode: e2e` runs the suite of each browser framework, and no other', () => {
  const cypress = {
    'package.json': { scripts: { test: 'vitest' } },
    'cypress.config.js': '',
    'cypress/e2e/a.cy.js': '',
  };
  const frameworks = (files) => planOf(files, { mode: 'e2e' }).suites.map(({ framework }) => framework);
  expect(frameworks(cypress)).toEqual(['cypress']);
  expect(frameworks({ ...cypress, 'playwright.config.js': '', 'a.spec.js': '' })).toEqual(['playwright', 'cypress']);
});

test('a lock file outweighs a `packageManager` that has none', () => {
  const files = {
    'package.json': { packageManager: 'pnpm@10.0.0', scripts: { test: 'vitest' } },
    'package-lock.json': '',
  };
  expect([commands(files), commands({ ...files, 'pnpm-lock.yaml': '' })]).toEqual([['npm test'], ['pnpm test']]);
});

test('a Gradle build that has moved its tests is a suite', () => {
  const build = 'plugins { kotlin("multiplatform") }\nkotlin.srcDir("common/test")';
  expect(commands({ 'build.gradle.kts': build, 'common/test/A.kt': '' })).toEqual([
    'gradle allTests --continue --no-daemon',
  ]);
});

test("pnpm's pattern of scripts is followed", () => {
  const scripts = { test: 'pnpm run "/^test:/"', 'test:types': 'tsc', 'test:spec': 'vitest' };
  expect(planOf({ 'package.json': { scripts }, 'a.test.js': '' }).suites).toMatchObject([{ framework: 'vitest' }]);
});

describe("Cargo's features", () => {
  const CRATE = { 'Cargo.toml': '[package]\nname = "a"', 'src/lib.rs': '#[test]' };
  const flagsWith = (steps, job) =>
    commands({ ...CRATE, ...workflow(steps, job) })[0].replace(/^cargo test ?| ?--no-fail-fast$/g, '');
  const matrix = (values) => ({ strategy: { matrix: values } });
  const toolchain = { uses: 'dtolnay/rust-toolchain@master', with: { toolchain: '${{ matrix.rust }}' } };

  test.each([
    [
      'the step with the most',
      [{ run: 'cargo test -F a' }, { run: 'cargo test --features "a b"' }],
      {},
      '--features=a,b',
    ],
    [
      'a matrix',
      [{ run: 'cargo test ${{ matrix.flags }}' }],
      matrix({ flags: ['', '--all-features'] }),
      '--all-features',
    ],
    ['a step that names the only package', [{ run: 'cargo test -p a --all-features' }], {}, '--all-features'],
    [
      'no step that only builds or lists the tests',
      ['--all-features --no-run', '--all-features -- --list', '-F a'].map((flags) => ({ run: `cargo test ${flags}` })),
      {},
      '--features=a',
    ],
    ['a variable', [{ run: 'cargo test $FLAGS', env: { FLAGS: '--features a' } }], {}, '--features=a'],
    [
      'no step for nightly',
      [toolchain, { run: 'cargo test -F a' }, { run: 'cargo test --all-features', if: "matrix.rust == 'nightly'" }],
      matrix({ rust: ['stable', 'nightly'] }),
      '--features=a',
    ],
    [
      'no step for another system',
      [{ run: 'cargo test -F a' }],
      { 'runs-on': process.platform === 'linux' ? 'macos-15' : 'ubuntu-latest' },
      '',
    ],
    [
      'no step that may fail, or only builds',
      [{ run: 'cargo test -F a', 'continue-on-error': true }, { run: 'cargo build -F b' }],
      {},
      '',
    ],
    [
      'no step for another crate',
      [{ run: 'cargo test -F a', 'working-directory': 'fuzz' }, { run: 'cargo test -p b -F c' }],
      {},
      '',
    ],
  ])('come from %s', (_, steps, job, flags) => expect(flagsWith(steps, job)).toBe(flags));

  const WORKSPACE = {
    ...CRATE,
    'Cargo.toml': '[package]\nname = "a"\n[workspace]\nmembers = ["b"]\n[features]\nx = []',
    'b/Cargo.toml': '[package]\nname = "b"\n[features]\ny = []',
  };
  test.each([
    [{ run: 'cargo test -p a --all-features' }, ['--workspace', '--package a --all-features']],
    [{ run: 'cargo test -p a -p b --all-features' }, ['--workspace --all-features']],
    [
      { run: 'cargo test -F y --test api', 'working-directory': 'b' },
      ['--workspace', '--package b --features=y --test api'],
    ],
    [{ run: 'cargo test -p b' }, ['--workspace']],
  ])('of %j hold for the members that it tests', (step, flags) =>
    expect(commands({ ...WORKSPACE, ...workflow([step]) })).toEqual(
      flags.map((each) => `cargo test ${each} --no-fail-fast`),
    ),
  );

  test('that only another step turns on get a suite of their own, unless its job has services', () => {
    const files = { ...CRATE, 'Cargo.toml': '[package]\nname = "a"\n[features]\ndefault = ["d"]\na = ["c"]' };
    const steps = ['a', 'b', 'c', 'd'].map((name) => ({ run: `cargo test -F ${name}`, env: { SHOP: name } }));
    expect(planOf({ ...files, ...workflow(steps) }).suites).toMatchObject([
      { command: 'cargo test --features=a --no-fail-fast', env: { SHOP: 'a' } },
      { command: 'cargo test --features=b --no-fail-fast', env: { SHOP: 'b' } },
    ]);
    expect(planOf({ ...files, ...workflow(steps, { services: { db: {} } }) }).suites).toMatchObject([
      { reason: expect.stringContaining('it also tests with b, which this run leaves off') },
    ]);
  });

  test('`default-members` holds', () => {
    const files = { 'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\ndefault-members = ["a"]' };
    for (const name of 'ab')
      Object.assign(files, { [`${name}/Cargo.toml`]: '[package]', [`${name}/src/lib.rs`]: '#[test]' });
    expect(commands(files)).toEqual(['cargo test --no-fail-fast']);
  });
});

describe("the run's `args`", () => {
  const argsOf = (args, more) =>
    planOf({ ...goIn(), ...PYTHON }, { args, ...more }).suites.map(({ askedArgs }) => askedArgs.join(' '));
  test('reach the runner that they are for', () => {
    expect(argsOf('-k cart')).toEqual(['-k cart', '']);
    expect(argsOf('-run Cart')).toEqual(['', '-run Cart']);
    expect(argsOf('-race', { framework: 'go' })).toEqual(['-race']);
    expect(argsOf('-race', { files: 'a_test.go' })).toEqual(['-race']);
  });
  test('are refused where that cannot be told', () => expect(() => argsOf('-race')).toThrow(/which of pytest, go/));
});

test('without a framework, the message names what is there, and the config that would run it', () => {
  const [problem] = planOf({ 'build.zig': '', 'tests/a.zig': '' }).problems;
  expect(problem.message).toContain('There is build.zig, a tests folder.');
  expect(problem.suggestion).toMatch(/`command: zig build test`.*`reports: /);
});
