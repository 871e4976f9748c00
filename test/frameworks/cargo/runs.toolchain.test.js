import fs from 'node:fs';
import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli, shell } from '../../helpers/product.js';
import { folderWith, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const BODIES = {
  pass: '',
  fail: 'assert_eq!(4, 5);',
  hang: 'std::thread::sleep(std::time::Duration::from_secs(100));',
  exit: 'std::thread::sleep(std::time::Duration::from_millis(200)); std::process::exit(0);',
  mark: 'use std::io::Write; std::fs::OpenOptions::new().create(true).append(true).open("out.txt").unwrap().write_all(b"NAME").unwrap();',
};

function declare({ name, does, tag }) {
  const declared = `#[test] fn ${name}() { ${BODIES[does].replace('NAME', name)} }`;
  return tag ? `mod ${tag} { ${declared} }` : declared;
}

const crate = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;

const CARGO = {
  id: 'cargo',
  sharded: () =>
    repositoryWith({
      'Cargo.toml': `${crate('top')}[workspace]\nmembers = ["inner"]\n`,
      'src/lib.rs': '#[test] fn a() {}\n#[test] fn b() { panic!() }',
      'inner/Cargo.toml': crate('inner'),
      'inner/src/lib.rs': '/// ```\n/// ```\npub fn f() {}\n#[test] fn a() {}',
    }),
  failsAt: { file: 'src/lib.rs', line: 22 },
  base: { 'src/lib.rs': '' },
  path: (name) => `tests/${name}.rs`,
  source: (tests) => tests.map(declare).join('\n'),
  warmUp: (folder) => shell(folder, 'cargo test --no-run'),
  broken: { source: '// one\nfn f() { missing(); }\n', line: 2 },
  covered: 'src/lib.rs',
};
const withNextest = withOnPath(toolchain('nextest/bin'));
frameworkContract(CARGO);
frameworkContract({
  ...CARGO,
  label: 'cargo-nextest',
  isCostly: true,
  env: withNextest,
  always: { '.config/nextest.toml': '' },
});

describe.concurrent('cargo', () => {
  test('runs the tests of features that exclude each other, as the workflow does', async ({ expect }) => {
    const folder = repositoryWith({
      'Cargo.toml': `${crate('top')}[workspace]\nmembers = ["inner"]\n[features]\na = []\nb = []\n`,
      'src/lib.rs':
        '#[cfg(all(feature = "a", feature = "b"))] compile_error!("one");\n#[cfg(feature = "a")] #[test] fn a() {}\n#[cfg(feature = "b")] #[test] fn b() { panic!() }',
      'inner/Cargo.toml': `${crate('inner')}[features]\nc = []\n`,
      'inner/src/lib.rs': '#[cfg(feature = "c")] #[test] fn c() { panic!() }',
      '.gitignore': 'target\nCargo.lock\n',
      '.github/workflows/ci.yml':
        'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: cargo test -F a\n      - run: cargo test -F b\n      - run: cargo test -p inner -F c',
    });
    const whole = await cli(folder, ['run']);
    expect(whole).toMatchObject({ problems: [], summary: { total: 3, passed: 1 } });
    expect(whole.failures.map(({ test_name }) => test_name).sort()).toEqual(['b', 'c']);
    for (const { reproduce } of whole.failures) expect((await shell(folder, reproduce)).stdout).toContain('1 failed');
    expect(await cli(folder, ['run', 'inner/src/lib.rs'])).toMatchObject({ problems: [], summary: { failed: 1 } });
    expect(await cli(folder, ['run', 'src/lib.rs'])).toMatchObject({ problems: [], summary: { failed: 1 } });
    const shards = [await cli(folder, ['run', '--shard', '1/2']), await cli(folder, ['run', '--shard', '2/2'])];
    expect(shards.flatMap(({ problems }) => problems)).toEqual([]);
    expect(shards.flatMap(({ failures }) => failures)).toHaveLength(2);
  });

  test.for([
    'cargo test',
    'cargo test -q',
    'cargo test -- --nocapture',
    'cargo test -- --test-threads=1 --nocapture',
    'cargo build && cargo t --color always',
  ])('gives per-test results behind "%s"', async (command, { expect }) => {
    const result = await cli(repositoryWith(sample('cargo')), ['run', '--command', command]);
    const failures = [{ test_name: 'tests › fails_on_purpose', file_path: 'src/lib.rs', line: 22 }];
    expect(result).toMatchObject({ problems: [], summary: { total: 4, passed: 2, failed: 1, skipped: 1 }, failures });
  });

  test('runs a whole workspace with its documentation tests, and selects a module by its file', async ({ expect }) => {
    const folder = repositoryWith({
      'Cargo.toml': `${crate('top')}[workspace]\nmembers = ["crates/deep-one"]\n`,
      'src/lib.rs':
        '/// ```\n/// assert!(false);\n/// ```\npub fn f() {}\n#[test]\n#[should_panic]\nfn panics() { panic!() }\n',
      'crates/deep-one/Cargo.toml': crate('deep-one'),
      'crates/deep-one/src/lib.rs': 'mod good;\nmod bad;\n',
      'crates/deep-one/src/good.rs':
        '#[cfg(test)] mod tests { #[test] fn works() { println!("test x ... FAILED"); } }\n',
      'crates/deep-one/src/bad.rs':
        '#[test]\nfn errs() -> Result<(), String> { println!("test y ... ok"); Err("no".into()) }\n',
    });
    const result = await cli(folder);
    expect(result).toMatchObject({ problems: [], summary: { total: 4, passed: 2, failed: 2 } });
    expect(result.failures.map((failure) => failure.file_path).sort()).toEqual([
      'crates/deep-one/src/bad.rs',
      'src/lib.rs',
    ]);
    expect(await cli(folder, ['run', 'crates/deep-one/src/good.rs'])).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });

  test.for([[], ['--coverage']])(
    'runs documentation tests, and fails on a harness of its own (%s)',
    async (flags, { expect }) => {
      const folder = repositoryWith({
        'Cargo.toml': `${crate('one')}[[test]]\nname = "own"\nharness = false\n`,
        'src/lib.rs': '/// ```\n/// one::f();\n/// ```\npub fn f() {}\n#[test]\nfn works() {}\n',
        'tests/own.rs': 'fn main() { std::process::exit(3) }',
      });
      const result = await cli(folder, ['run', ...flags]);
      expect(result).toMatchObject({
        status: 'FAIL',
        summary: { passed: 2 },
        problems: [{ file_path: 'tests/own.rs' }],
      });
    },
  );

  test('counts a test whose output runs into its result', async ({ expect }) => {
    const folder = repositoryWith({
      'Cargo.toml': crate('one'),
      'src/lib.rs': '#[test] fn a() { print!("hello"); }\n#[test] fn b() {}',
    });
    expect(await cli(folder, ['run', '--args', '-- --nocapture'])).toMatchObject({
      status: 'PASS',
      summary: { total: 2 },
    });
  });

  test('names the test that hangs when there is one thread', async ({ expect }) => {
    const folder = repositoryWith({
      'Cargo.toml': crate('one'),
      'src/lib.rs': [
        { name: 'a', does: 'pass' },
        { name: 'b', does: 'hang' },
        { name: 'c', does: 'pass' },
      ]
        .map(declare)
        .join('\n'),
    });
    await shell(folder, 'cargo test --no-run');
    const result = await cli(folder, ['run', '--timeout', '10', '--args', '-- --test-threads=1']);
    expect(result).toMatchObject({
      errors: ['timeout'],
      summary: { passed: 1 },
      failures: [{ test_name: 'b', line: 2 }],
    });
  });
});

test("nextest's retries show as flaky, and the documentation tests run too", async ({ expect }) => {
  const folder = repositoryWith({
    'Cargo.toml': crate('one'),
    '.config/nextest.toml': '[profile.default]\nretries = 1\n',
    'src/lib.rs':
      '/// ```\n/// one::f();\n/// ```\npub fn f() {}\n#[test] fn wobbles() { assert_eq!(std::env::var("NEXTEST_ATTEMPT").unwrap(), "2") }',
  });
  expect(await cli(folder, [], withNextest)).toMatchObject({ status: 'PASS', summary: { passed: 2, flaky: 1 } });
  expect(await cli(folder, ['--command', 'cargo nextest run'], withNextest)).toMatchObject({ summary: { total: 1 } });
});

// Tarpaulin is on none of the registries used here. The stand-in runs the real tests, and logs as its source does.
test('tarpaulin measures coverage where cargo-llvm-cov is missing', async ({ expect }) => {
  const bin = folderWith({
    'cargo-llvm-cov': '#!/bin/sh\nexit 1\n',
    'cargo-tarpaulin': `#!/bin/sh
[ "$2" = --version ] && exit
for word; do case $word in --output-dir=*) out=\${word#*=};; esac; done
binary=$(cargo test --lib --no-run 2>&1 | sed -n 's/.*(\\(target.*\\))/\\1/p')
echo "2026-01-01T00:00:00Z  INFO cargo_tarpaulin::process_handling: running $PWD/$binary"
mkdir -p "$out"; printf 'SF:src/lib.rs\\nDA:1,1\\nDA:2,0\\nend_of_record\\n' > "$out/lcov.info"
exec "$binary"`,
  });
  for (const name of fs.readdirSync(bin)) fs.chmodSync(`${bin}/${name}`, 0o755);
  expect(
    await cli(repositoryWith(sample('cargo')), ['--coverage'], { ...withOnPath(bin), CARGO_HOME: bin }),
  ).toMatchObject({
    summary: { total: 4, failed: 1 },
    failures: [{ file_path: 'src/lib.rs', line: 22 }],
    coverage: { line_coverage: 50 },
  });
});
