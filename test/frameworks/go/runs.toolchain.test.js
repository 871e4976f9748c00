import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli, shell } from '../../helpers/product.js';
import { read, repositoryWith, sample } from '../../helpers/project.js';

const BODIES = {
  pass: '',
  fail: 't.Errorf("got 4, want 5")',
  hang: 'time.Sleep(100 * time.Second)',
  exit: 'syscall.Exit(0)',
  mark: 'f, _ := os.OpenFile("out.txt", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); f.WriteString("NAME")',
};
const HEADER =
  'package calc\nimport ("os"; "syscall"; "testing"; "time")\nvar _, _, _ = os.Args, syscall.Exit, time.Now';
const env = { GOFLAGS: '-mod=mod', GOPROXY: 'off', GOTOOLCHAIN: 'local' };

test('a test sees a variable whose name `sh` would drop', async ({ expect }) => {
  const folder = repositoryWith({
    'go.mod': 'module shop\n',
    'a_test.go': `${HEADER}\nfunc TestSees(t *testing.T) { if os.Getenv("db.host") != "local" { t.Fail() } }\n`,
  });
  expect(await cli(folder, [], { ...env, 'db.host': 'local' })).toMatchObject({ code: 0, summary: { passed: 1 } });
});

frameworkContract({
  id: 'go',
  sharded: () => {
    const source = (body) =>
      `package p\nimport "testing"\nfunc TestA(t *testing.T) {}\nfunc TestB(t *testing.T) { ${body} }\n`;
    return repositoryWith({
      'go.mod': 'module shop\n',
      'a_test.go': source(''),
      'inner/a_test.go': source('t.Fail()'),
    });
  },
  env,
  failsAt: { file: 'calc_test.go', line: 19 },
  path: (name) => `${name}_test.go`,
  source(tests) {
    const declared = tests.map(
      ({ name, does }) => `func Test_${name}(t *testing.T) { ${BODIES[does].replace('NAME', name)} }`,
    );
    return [...(tests[0].tag ? [`//go:build ${tests[0].tag}\n`] : []), HEADER, ...declared].join('\n');
  },
  warmUp: (folder) => shell(folder, 'go test -run none', env),
  broken: { source: 'package calc\nvar x = missing\n', line: 2 },
  covered: 'calc.go',
});

const module = (files) => repositoryWith({ 'go.mod': 'module example.com/shop/v2\n\ngo 1.21\n', ...files });

describe.concurrent('go', () => {
  test.for(['go test ./...', 'go vet ./... && go test -v -count 1 .', 'go test -json ./... > out.json', 'make test'])(
    'gives per-test results behind "%s"',
    async (command, { expect }) => {
      const folder = repositoryWith({ ...sample('go'), Makefile: 'test:\n\tgo test ./...\n' });
      const result = await cli(folder, ['run', '--command', command], env);
      expect(result).toMatchObject({
        problems: [],
        summary: { total: 4, failed: 1 },
        failures: [{ file_path: 'calc_test.go', line: 19 }],
      });
      // The project gets the output that it asked for.
      expect(read(folder, 'out.json') ?? result.log).toContain(
        command.includes('-json') ? '"Action":"fail"' : '--- FAIL: TestFailsOnPurpose',
      );
    },
  );

  test('counts subtests, filters by them, and places a failure at the error and not at a log line', async ({
    expect,
  }) => {
    const folder = module({
      'cart/cart_test.go': `package cart
import "testing"
func TestTotal(t *testing.T) {
	t.Run("no items", func(t *testing.T) {})
	t.Run("two items", func(t *testing.T) {
		t.Log("adding")
		t.Fatal("wrong")
	})
}`,
      'tax/cart_test.go': 'package tax\nimport "testing"\nfunc TestTotal(t *testing.T) {}',
    });
    const failures = [{ test_name: 'TestTotal › two_items', file_path: 'cart/cart_test.go', line: 7 }];
    expect(await cli(folder, [], env)).toMatchObject({ summary: { total: 3, failed: 1 }, failures });
    expect(await cli(folder, ['run', '--filter', 'TestTotal/no items'], env)).toMatchObject({ status: 'PASS' });
    expect(await cli(folder, ['run', 'tax/cart_test.go'], env)).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });

  test('passes a verbose test whose output has no last line end', async ({ expect }) => {
    const folder = module({
      'a_test.go': 'package a\nimport ("fmt"; "testing")\nfunc TestA(t *testing.T) { fmt.Print("...") }',
    });
    expect(await cli(folder, ['run', '--args', '-v'], env)).toMatchObject({ status: 'PASS' });
  });

  test('places a panic in the test, and fails a package whose TestMain fails', async ({ expect }) => {
    const folder = module({
      'a/a.go': 'package a\nfunc Boom() { panic("boom") }',
      'a/a_test.go': 'package a\nimport "testing"\nfunc TestBoom(t *testing.T) {\n\tBoom()\n}',
      'b/b_test.go':
        'package b\nimport ("log"; "testing")\nfunc TestMain(m *testing.M) { log.Fatal("no database") }\nfunc TestB(t *testing.T) {}',
    });
    const result = await cli(folder, [], env);
    expect(result).toMatchObject({ errors: ['setup-failed'], failures: [{ file_path: 'a/a_test.go', line: 4 }] });
    expect(result.failures[0].error_message).toContain('panic: boom');
    expect(result.problems[0].message).toContain('no database');
  });
});
