// biome-ignore-all lint/suspicious/noTemplateCurlyInString: workflow expressions look like template literals
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { legsOf } from '../../src/entries/matrix.ts';
import { Project } from '../../src/frameworks/project.ts';
import { adviceFor } from '../../src/init/advice.ts';
import { repositoryInMemory } from '../helpers/memory.js';
import { cli, cliText } from '../helpers/product.js';
import { git, read, repositoryWith } from '../helpers/project.js';

const CI = '.github/workflows/ci.yml';
const workflow = (steps, job, more) =>
  stringify({ on: ['push'], ...more, jobs: { test: { 'runs-on': 'ubuntu-latest', ...job, steps } } });
const advice = (files) => adviceFor(new Project(repositoryInMemory({ 'api/a.txt': '', ...files }), '.'));
const commandsOf = (steps, job) => advice({ [CI]: workflow(steps, job) }).suites.map(({ command }) => command);

test.each([
  ['npm ci && npm run lint\nnpm test', ['npm test']],
  ['pip install tox\ntox', ['tox']],
  [
    'source env/bin/activate\nexport A=1\npytest -q | tee log',
    ['source env/bin/activate && export A=1 && pytest -q | tee log'],
  ],
  ['./gradlew build\n./gradlew build -x test\nmvn package -DskipTests', ['./gradlew build']],
  ['test -f a\nmkdir test-results\ncoverage report\ncargo test --no-run\ndocker build -t test .', []],
  ['scripts/test', ['scripts/test']],
  ['mkdir build && cd build\ncmake ..\nctest -j2', ['cd build && ctest -j2']],
  ['go test -bench=. ./...', ['go test -bench=. ./...']],
  ['docker compose run app pytest', ['docker compose run app pytest']],
  ['for d in a b; do (cd $d && go test ./...); done', ['for d in a b; do (cd $d && go test ./...); done']],
])('of the step %j it keeps %j', (run, commands) => expect(commandsOf([{ run }])).toEqual(commands));

test('of toolchains that a version manager installs, it takes the last', () => {
  const steps = [{ run: 'nvm install ${{ matrix.node }}' }, { run: 'npm test' }];
  const { job } = advice({ [CI]: workflow(steps, { strategy: { matrix: { node: [18, 20, 22] } } }) });
  expect(job.steps.flatMap(({ run }) => run ?? [])).toEqual(['nvm install 22']);
});

test("a matrix's legs follow GitHub's rules", () => {
  const include = [{ c: 0 }, { a: 2, c: 1 }, { a: 3 }];
  expect(legsOf({ a: [1, 2], b: ['x', 'y'], exclude: [{ a: 1, b: 'y' }], include })).toEqual([
    { a: 1, b: 'x', c: 0 },
    { a: 2, b: 'x', c: 1 },
    { a: 2, b: 'y', c: 1 },
    { a: 3 },
  ]);
});

test('each value of a matrix gives a suite, but one toolchain stands for all', () => {
  const steps = [
    { uses: 'actions/setup-python@v6', with: { 'python-version': '${{ matrix.python }}' } },
    { run: 'pytest ${{ matrix.part }} --junitxml=${{ matrix.python }}.xml' },
    { run: 'pytest old', if: "matrix.python == '3.10'" },
  ];
  const { suites, unread, job } = advice({
    [CI]: workflow(steps, { strategy: { matrix: { python: ['3.10', '3.13'], part: ['a', 'b'] } } }),
  });
  expect(suites.map(({ command }) => command)).toEqual([
    'pytest old',
    'pytest a --junitxml=3.13.xml',
    'pytest b --junitxml=3.13.xml',
  ]);
  expect(unread.map(({ reason }) => reason.split(': ')[1])).toEqual([
    'pytest a --junitxml=3.10.xml',
    'pytest b --junitxml=3.10.xml',
  ]);
  expect(job.steps[1].with).toEqual({ 'python-version': '3.13' });
});

test('variables and folders are kept, and a secret stays in the workflow', () => {
  const step = { run: 'cd api\npytest', env: { B: '${{ env.A }}2', TOKEN: '${{ secrets.TOKEN }}' } };
  const { suites, job } = advice({
    [CI]: workflow([{ run: 'pip install .' }, step], { services: { db: { image: 'postgres' } } }, { env: { A: 1 } }),
  });
  expect(suites).toEqual([{ name: 'api pytest', directory: 'api', command: 'pytest', env: { A: '1', B: '12' } }]);
  expect(job).toMatchObject({
    services: { db: { image: 'postgres' } },
    steps: [
      { uses: 'actions/checkout@v5' },
      { run: 'pip install .' },
      { uses: 'org/test-runner@v1', env: { TOKEN: '${{ secrets.TOKEN }}' } },
    ],
  });
});

test('what two jobs both do before their tests is done once', () => {
  const job = (run) => ({ 'runs-on': 'ubuntu-latest', steps: [{ run }, { run: 'pytest' }] });
  const jobs = { a: job('mkdir data\nuv sync'), b: job('mkdir data\nnpm ci') };
  const { steps } = advice({ [CI]: stringify({ on: 'push', jobs }) }).job;
  expect(steps.flatMap(({ run }) => run ?? [])).toEqual(['mkdir data\nuv sync', 'npm ci']);
});

test('local composite actions and reusable workflows are read, with their inputs', () => {
  const { suites } = advice({
    [CI]: stringify({
      on: 'pull_request',
      jobs: { call: { uses: './.github/workflows/inner.yml', with: { part: 'cart' } } },
    }),
    '.github/workflows/inner.yml': workflow(
      [{ uses: './.github/test', with: { name: '${{ inputs.part }}' } }],
      {},
      { on: { workflow_call: {} } },
    ),
    '.github/test/action.yml': stringify({
      inputs: { name: {}, flags: { default: '-q' } },
      runs: { using: 'composite', steps: [{ run: 'pytest ${{ inputs.flags }} ${{ inputs.name }}', shell: 'bash' }] },
    }),
  });
  expect(suites).toEqual([{ name: 'pytest', command: 'pytest -q cart' }]);
});

test.each([
  [{ run: 'pytest ${{ steps.a.outputs.files }}' }, 'known only when the workflow runs'],
  [{ run: 'pytest $FILES', env: { FILES: '${{ needs.a.outputs.files }}' } }, 'output of another step'],
  [{ run: 'dotnet test', shell: 'pwsh' }, 'runs in pwsh'],
  [{ run: 'pytest', 'continue-on-error': true }, 'allowed to fail'],
  [{ run: 'pytest || true' }, 'allowed to fail'],
  [{ run: 'pytest', 'working-directory': '../downstream' }, 'not in this repository'],
  [{ uses: 'cypress-io/github-action@v6' }, 'uses cypress-io'],
  [{ run: './build.ps1' }, 'cannot tell'],
  [{ run: './scripts/integration.sh' }, 'cannot tell'],
  [{ run: 'pytest || code=$?\necho $code' }, 'allowed to fail'],
  [{ run: 'pytest || code=$?\n[ $code = 5 ] || exit $code' }, 'a later command decides'],
  [{ run: 'pushd $A\npytest', env: { B: '${{ github.workspace }}' } }, 'changes its folder'],
  [{ run: 'export A=1\ncd a\ncd ${{ github.workspace }}/b\npytest' }, 'changes its folder'],
])('the step %j is named as not kept', (step, reason) =>
  expect(advice({ [CI]: workflow([step]) })).toMatchObject({
    suites: [],
    unread: [{ workflow: CI, job: 'test', reason: expect.stringContaining(reason) }],
  }),
);

test('a command beside the tests of a step is set-up, or is named', () => {
  const run = './prepare.sh\npytest\n./scripts/more.sh\ncoverage xml\nrm -r out\nruff check';
  const { suites, unread, job } = advice({ [CI]: workflow([{ run }]) });
  expect(suites.map(({ command }) => command)).toEqual(['pytest']);
  expect(job.steps[1].run).toBe('./prepare.sh');
  expect(unread.map(({ reason }) => reason.split(': ')[1])).toEqual(['./scripts/more.sh']);
});

test('an exit code that is kept for the end of the step counts', () =>
  expect(advice({ [CI]: workflow([{ run: 'pytest || status=$?\necho $status\nexit $status' }]) })).toMatchObject({
    suites: [{ command: 'pytest' }],
    unread: [],
  }));

test.each([
  [{ run: 'pytest' }, 'pytest', './src'],
  [{ run: 'pytest', 'working-directory': '${{ github.workspace }}/api' }, 'pytest', '../src'],
  [{ run: 'cd api\npytest -c ${{ github.workspace }}/a.ini' }, 'pytest -c ../a.ini', '../src'],
  [{ run: 'cd ${{ github.workspace }}\npytest', 'working-directory': 'api' }, 'pytest', './src'],
  [{ run: 'cd a/b\ncd ${{ github.workspace }}/api\npytest' }, 'pytest', '../src'],
])('for %j a path from the workspace starts at the folder of the suite', (step, command, PYTHONPATH) => {
  const { suites } = advice({ [CI]: workflow([step], { env: { PYTHONPATH: '${{ github.workspace }}/src' } }) });
  expect(suites).toMatchObject([{ command, env: { PYTHONPATH } }]);
});

test('a path from the workspace follows the repository out of the folder of its checkout', () => {
  const steps = [
    { uses: 'actions/checkout@v5', with: { path: 'own' } },
    { run: 'pytest', 'working-directory': 'own/api', env: { A: '${{ github.workspace }}/own/src' } },
  ];
  expect(advice({ [CI]: workflow(steps) }).suites).toMatchObject([{ directory: 'api', env: { A: '../src' } }]);
});

test.each([
  [{ run: 'echo "DB=new" >> $GITHUB_ENV' }, undefined, { DB: 'new' }],
  [{ run: 'echo "DB=new" >> $GITHUB_ENV' }, { DB: 'own' }, { DB: 'own' }],
  [{ run: 'echo "DB=$(cat name)" >> "$GITHUB_ENV"' }, undefined, undefined],
  [{ run: 'cat >> $GITHUB_ENV <<END\nDB=new\nEND' }, undefined, undefined],
  [{ run: 'echo DB=new >> $GITHUB_ENV', if: "github.ref == 'main'" }, undefined, undefined],
])('after %j a step with the variables %j has %j', (writer, env, expected) => {
  const steps = [{ run: 'pytest a' }, writer, { run: 'pytest b', env }];
  const { suites } = advice({ [CI]: workflow(steps, { env: { DB: 'old' } }) });
  expect(suites.map((suite) => suite.env)).toEqual([{ DB: 'old' }, expected]);
});

test('the set-up for each value of a matrix is kept', () => {
  const inner = { run: 'pushd "$DIR"\ntouch a\ntouch b\npytest', env: { DIR: '${{ inputs.dir }}' }, shell: 'bash' };
  const steps = [{ run: 'mkdir data' }, { run: 'mkdir $PART' }, { uses: './t', with: { dir: '${{ matrix.d }}' } }];
  const { job } = advice({
    [CI]: workflow(steps, { strategy: { matrix: { d: ['a', 'b'] } }, env: { PART: '${{ matrix.d }}' } }),
    't/action.yml': stringify({ runs: { using: 'composite', steps: [inner] } }),
  });
  expect(job.steps.slice(1, -1)).toMatchObject([
    { run: 'mkdir data' },
    ...['a', 'b'].flatMap((value) => [
      { run: 'mkdir $PART', env: { PART: value } },
      { run: 'pushd "$DIR"\ntouch a\ntouch b', env: { DIR: value } },
    ]),
  ]);
});

test('a broken workflow is named, and one for releases is passed over', () => {
  const release = workflow([{ run: 'pytest' }], {}, { on: { push: { tags: ['v*'] } } });
  expect(advice({ [CI]: 'jobs: [', '.github/workflows/release.yml': release })).toMatchObject({
    suites: [],
    unread: [{ workflow: CI }],
  });
});

test('`init` changes nothing, `--write` gives a config that runs, and never replaces one', async () => {
  const folder = repositoryWith({
    [CI]: workflow([
      { run: 'exit 1', name: 'Lint' },
      { run: 'node --test a.js', 'working-directory': 'checks', env: { MODE: 'a: "b" #' } },
    ]),
    'checks/a.js': "require('node:test')('mode', () => require('node:assert').equal(process.env.MODE, 'a: \"b\" #'));",
  });
  expect(await cliText(folder, ['init'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('uses: org/test-runner@v1'),
  });
  expect(git(folder, 'status', '--porcelain')).toBe('');
  const { config } = await cli(folder, ['init', '--write']);
  expect(parse(read(folder, '.github/test-runner.yml'))).toEqual(parse(config));
  expect(await cli(folder, ['run'])).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  expect(await cli(folder, ['init', '--write'])).toMatchObject({ code: 2 });
  expect(await cli(folder, ['run', '--write'])).toMatchObject({ code: 2 });
});
