import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { read, repositoryWith } from '../helpers/project.js';
import { toolchain, withOnPath } from '../helpers/toolchains.js';

const env = {
  ...withOnPath(toolchain('pwsh/bin')),
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
};
const FILES = {
  'fails.js': 'process.exit(3)',
  'fails.ps1': 'exit 4',
  'works.js': '',
  'save.js': "require('fs').writeFileSync('seen', JSON.stringify(process.argv.slice(2)));",
};
const inPwsh = (folder, command, ...more) => cli(folder, ['--shell', 'pwsh', '--command', command, ...more], env);

describe.concurrent('pwsh', () => {
  test.for([
    ['node fails.js\nnode works.js', 3],
    ['node fails.js | node works.js', 1],
    ['./fails.ps1\nnode works.js', 4],
    ['function all { foreach ($x in 1, 2) { node fails.js; node works.js } }\nall', 3],
    ['$text = node fails.js\nnode works.js', 3],
    ['Get-Item absent\nnode works.js', 1],
    ['if (', 1],
  ])('fails %j', async ([command, code], { expect }) => {
    const { problems } = await inPwsh(repositoryWith(FILES), command);
    expect(problems[0]).toMatchObject({ code: 'exit-code', message: expect.stringContaining(`with code ${code}`) });
  });

  test('runs a script that deals with its failures to the end, and gives it `args`', async ({ expect }) => {
    const folder = repositoryWith(FILES);
    const command = [
      'node fails.js || node works.js',
      'node fails.js',
      "if ($LASTEXITCODE -eq 3) { $word = 'größe' }",
      'Remove-Item absent -ErrorAction SilentlyContinue',
      'node save.js $word',
    ].join('\n');
    expect(await inPwsh(folder, command, '--args', `'a $b' "it's" -Da.b=c 007`)).toMatchObject({ code: 0 });
    expect(JSON.parse(read(folder, 'seen'))).toEqual(['größe', 'a $b', "it's", '-Da.b=c', '007']);
  });

  test("runs one suite's build and command, and its runner is heard", async ({ expect }) => {
    const folder = repositoryWith({
      '.github/test-runner.yml': `suites:
  - { name: one, shell: pwsh, build: Set-Content built yes, command: "$env:A = 1; node --test" }
  - { name: two, command: "[[ -e built ]] && node works.js" }`,
      'a.test.js': "require('node:test')('works', () => require('assert').equal(process.env.A, '1'));",
      'works.js': '',
    });
    expect(await cli(folder, [], env)).toMatchObject({ code: 0, summary: { passed: 1 } });
  });

  test('hands `fix-command` its failure', async ({ expect }) => {
    const folder = repositoryWith({
      'package.json': {},
      'a.test.js': "require('node:test')('adds', () => require('./a.js'));",
    });
    const command =
      "if (([Console]::In.ReadToEnd() | ConvertFrom-Json).test_name -eq 'adds') { Set-Content a.js 'module.exports = 2;' }";
    expect(await cli(folder, ['fix', '--shell', 'pwsh', '--fix-command', command], env)).toMatchObject({ code: 0 });
  });
});

test.for([
  ['pwsh', 'Install PowerShell 7'],
  ['cmd', 'Only Windows has it'],
])('%s is named where it is missing, with the remedy', async ([shell, remedy], { expect }) => {
  const run = await cli(repositoryWith(FILES), ['--shell', shell, '--command', 'node works.js'], {
    PATH: toolchain('main/bin'),
  });
  expect(run.problems).toMatchObject([
    {
      code: 'program-not-found',
      message: `The shell ${shell} is not installed.`,
      suggestion: expect.stringContaining(remedy),
    },
  ]);
});
