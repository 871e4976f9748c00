import { describe, expect, test } from 'vitest';
import { affectedPart } from '../../src/plan/affected.ts';
import { csproj } from '../helpers/dotnet.js';
import { planOf, repositoryInMemory } from '../helpers/memory.js';

/** Each suite that runs, with what is kept from running in it, or `related`. */
function chosen(files, ...changed) {
  const { suites } = affectedPart(planOf(files), changed, repositoryInMemory(files));
  return suites.map(({ name, split, related }) =>
    [name, ...Object.keys(split?.owners ?? {}).map((unit) => `-${unit}`), ...(related ? ['related'] : [])].join(' '),
  );
}

describe('one JavaScript package', () => {
  const FILES = {
    'package.json': { scripts: { test: 'vitest' } },
    'a.js': '',
    'a.test.js': "import './a.js';",
    'b.js': '',
  };
  const JEST = { 'package.json': { scripts: { test: 'jest' } } };
  const LISTED = { 'jest.config.mjs': "export default { moduleFileExtensions: ['js', 'vue'] };" };
  test.each([
    ['a source file', {}, 'a.js', 'vitest related'],
    ['a lock file', {}, 'package-lock.json', 'vitest'],
    ['a file of unknown use', {}, 'README.md', 'vitest'],
    ['a configuration', {}, 'vitest.config.ts', 'vitest'],
    ['a deleted file', {}, 'gone.js', 'vitest'],
    [
      'what a set-up file imports',
      { 'vitest.config.js': "setupFiles: ['./boot.js']", 'boot.js': "import './b';" },
      'b.js',
      'vitest',
    ],
    ['what a test starts as a program', { 'a.test.js': "spawnSync('node', ['b.js']);" }, 'b.js', 'vitest'],
    [
      'what a test reads through a variable',
      { 'a.test.js': "const file = 'b.js';\nreadFileSync(file);" },
      'b.js',
      'vitest',
    ],
    [
      'what a test that reads files only imports',
      { 'a.test.js': "import './b.js';\nreadFileSync(file);" },
      'b.js',
      'vitest related',
    ],
    ['what is imported as text', { 'a.test.js': "import b from '@/b.js?raw';" }, 'b.js', 'vitest'],
    [
      'anything, beside a glob with a query',
      { 'a.js': "import.meta.glob('./*.js', { query: 'raw' });" },
      'b.js',
      'vitest',
    ],
    ['a source file under Jest', { ...JEST, 'c.cjs': '' }, 'a.js', 'jest related'],
    ['anything, beside a file that Jest does not know', { ...JEST, 'c.vue': '' }, 'a.js', 'jest'],
    ["anything, beside a file that Jest's list leaves out", { ...JEST, ...LISTED, 'c.cjs': '' }, 'a.js', 'jest'],
    ["a source file, if Jest's list has them all", { ...JEST, ...LISTED, 'c.vue': '' }, 'a.js', 'jest related'],
    ['what is required, which Vitest does not follow', { 'a.js': "require('./b.js');" }, 'b.js', 'vitest'],
    ['what a test loads past a mock', { 'a.test.js': "await vi.importActual<B>('./b.js');" }, 'b.js', 'vitest'],
    ['anything, beside an import of build output', { 'a.test.js': "import './lib/b.js';" }, 'b.js', 'vitest'],
    [
      'anything, beside one of committed build output',
      { 'a.test.js': "import './dist/b.js';", 'dist/b.js': '' },
      'b.js',
      'vitest',
    ],
    [
      "anything, beside one of the package's own name",
      { 'package.json': { name: 'shop', scripts: { test: 'vitest' } }, 'a.js': "import 'shop/b';" },
      'b.js',
      'vitest',
    ],
    [
      "anything, where Jest's roots may hide it",
      { 'package.json': { scripts: { test: 'jest' }, jest: { roots: ['test'] } } },
      'b.js',
      'jest',
    ],
    [
      'a source file, beside imports of data',
      { 'a.js': "import './c.json'; import './d.css?raw';", 'c.json': '', 'd.css': '' },
      'b.js',
      'vitest related',
    ],
    ['anything, beside a file that cannot be parsed', { 'c.js': 'const = ;' }, 'b.js', 'vitest'],
    ['a source file that only a comment requires', { 'a.js': "// require('./b.js');" }, 'b.js', 'vitest related'],
    ['anything, beside an import that is computed', { 'a.js': 'import(name);' }, 'b.js', 'vitest'],
  ])('after a change of %s', (_, more, file, expected) =>
    expect(chosen({ ...FILES, ...more }, file)).toEqual([expected]),
  );
});

test('a workspace follows declared and undeclared uses', () => {
  const member = (name, source = '', dependencies = {}) => ({
    [`p/${name}/package.json`]: { name, dependencies, scripts: { test: 'mocha' } },
    [`p/${name}/index.js`]: source,
    [`p/${name}/a.test.js`]: '',
  });
  const files = {
    'package.json': { workspaces: ['p/*'] },
    'shared.js': '',
    ...member('a'),
    ...member('b', '', { a: '*' }),
    ...member('c', "import '../b/index.js';"),
    ...member('d'),
  };
  expect(chosen(files, 'p/a/index.js')).toEqual(['p/a (mocha)', 'p/b (mocha)', 'p/c (mocha)']);
  expect(chosen(files, 'p/c/index.js')).toEqual(['p/c (mocha)']);
  const mapped = { ...files, 'p/d/.mocharc.json': { require: '../c/index.js' } };
  expect(chosen(mapped, 'p/c/index.js')).toEqual(['p/c (mocha)', 'p/d (mocha)']);
  for (const [name, source] of Object.entries({
    'A.vue': '<script lang="ts">import type { C } from "../c/index.js";</script><p>it\'s</p>',
    'B.vue': '<script src="../c/index.js"></script>',
    'broken.js': 'const = ;',
  }))
    expect(chosen({ ...files, [`p/d/${name}`]: source }, 'p/c/index.js')).toEqual(['p/c (mocha)', 'p/d (mocha)']);
  expect(chosen(files, 'shared.js')).toHaveLength(4);
});

test.each([
  ['runs alone', 'b/test_y.py', {}, 'pytest -a/test_x.py'],
  ['runs beside one of the same name, with which it clashes', 'b/test_x.py', {}, 'pytest'],
  ['does not clash from within a package', 'b/test_x.py', { 'b/__init__.py': '' }, 'pytest -a/test_x.py'],
])('a changed test file of Python %s', (_, file, more, expected) => {
  const source = 'def test_it(): pass';
  expect(chosen({ 'pytest.ini': '', 'a/test_x.py': source, [file]: source, ...more }, file)).toEqual([expected]);
});

test('ten times the packages take about ten times the reading', () => {
  const readsFor = (count) => {
    const members = Array.from({ length: count }, (_, n) => [
      [`p/${n}/package.json`, { name: `p${n}`, scripts: { test: 'mocha' }, dependencies: { [`p${n >> 1}`]: '*' } }],
      [`p/${n}/a.test.js`, ''],
    ]);
    const files = { 'package.json': { workspaces: ['p/*'] }, ...Object.fromEntries(members.flat()) };
    const repository = repositoryInMemory(files);
    let reads = 0;
    const names = new Proxy(repository.files(), {
      get(list, key) {
        reads += 1;
        return list[key];
      },
    });
    const { suites } = affectedPart(planOf(files), ['p/0/a.js'], { ...repository, files: () => names });
    expect(suites).toHaveLength(count);
    return reads;
  };
  expect(readsFor(200)).toBeLessThan(15 * readsFor(20));
});

test("Go follows imports, and takes a program for every test's concern", () => {
  const files = {
    'go.mod': 'module shop',
    'a/a.go': 'package a',
    'b/b.go': 'package b\nimport "shop/a"',
    'b/b_test.go': '',
    'c/c_test.go': '',
    'd/d.go': 'package d',
    'cmd/m.go': 'package main',
  };
  expect([chosen(files, 'a/a.go'), chosen(files, 'd/d.go'), chosen(files, 'cmd/m.go')]).toEqual([
    ['go -c'],
    [],
    ['go'],
  ]);
});

test.for([
  ['starts a program that uses it', 'import "os/exec"'],
  ['reads it', 'os.ReadFile("lib/l.go")'],
  ['embeds it', '//go:embed lib'],
])('a Go test is affected by a source file if it %s', ([, source]) => {
  const files = {
    'go.mod': 'module shop',
    'a/lib/l.go': 'package lib',
    'a/a_test.go': source,
    'c/c_test.go': '',
    'cmd/m.go': 'package main\nimport "shop/a/lib"',
  };
  expect(chosen(files, 'a/lib/l.go')).toEqual(['go -c']);
});

test('Cargo and .NET follow references', () => {
  const crate = (name, more = '') => ({
    [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n${more}`,
    [`${name}/src/lib.rs`]: '#[test]',
  });
  const workspace = {
    'Cargo.toml': '[workspace.dependencies]\nbase = { package = "aa", path = "aa" }',
    ...crate('aa'),
    ...crate('bb', '[dependencies]\nbase.workspace = true'),
    ...crate('cc'),
  };
  expect(chosen(workspace, 'aa/src/lib.rs')).toEqual(['cargo -cc']);
  const included = { ...workspace, 'cc/src/lib.rs': '#[path = "../../bb/src/lib.rs"] mod b; #[test]' };
  expect([workspace, included].map((files) => chosen(files, 'bb/src/lib.rs'))).toEqual([
    ['cargo -aa -cc'],
    ['cargo -aa'],
  ]);
  const tests = (name, more) => ({
    [`${name}/${name}.csproj`]: csproj(['MSTest@3.11.1'], {}, more),
    [`${name}/T.cs`]: '[TestClass]',
  });
  const solution = {
    'Lib/Lib.csproj': csproj([]),
    'Lib/L.cs': '',
    ...tests('A', '<ItemGroup><ProjectReference Include="..\\Lib\\Lib.csproj"/></ItemGroup>'),
    ...tests('B'),
  };
  expect(chosen(solution, 'Lib/L.cs')).toEqual(['A']);
});

test('projects side by side are apart unless one has a path to the other, and browser tests see all', () => {
  const files = {
    'api/go.mod': 'module api',
    'api/a_test.go': '',
    'web/package.json': { scripts: { test: 'mocha' } },
    'web/a.test.js': '',
    'e2e/playwright.config.js': '',
    'e2e/a.spec.js': "import '@playwright/test';",
    'e2e/b.spec.js': "import '@playwright/test';",
  };
  expect(chosen(files, 'api/a_test.go')).toEqual(['api (go)', 'e2e (playwright)']);
  expect(chosen({ ...files, 'web/a.test.js': "exec('go run ../api/')" }, 'api/a_test.go')).toHaveLength(3);
  expect(chosen(files, 'e2e/a.spec.js')).toEqual(['e2e (playwright) -e2e/b.spec.js']);
});

describe('a package that reaches another by a name of its own', () => {
  const member = (name, more) => ({
    [`${name}/package.json`]: { name: `shop-${name}`, scripts: { test: 'mocha' }, ...more },
    [`${name}/a.test.js`]: "import 'chai';",
  });
  const paths = (aliases, baseUrl) => ({ compilerOptions: { paths: aliases, baseUrl } });
  const uses = (name) => ({ 'app/a.test.js': `import '${name}';` });
  const FILES = { ...member('core'), ...member('app'), ...member('other'), 'core/mod.js': '' };
  test.each([
    ['its own paths', { 'app/tsconfig.json': paths({ '@lib/*': ['../core/*'] }) }],
    ['paths from a base', { 'app/jsconfig.json': paths({ '@lib': ['core/mod.js'] }, '../') }],
    ['an import map', { 'app/import_map.json': { imports: { '@lib/': '../core/' } } }],
    ["the root's paths", { 'tsconfig.test.json': paths({ '~/*': ['./*'] }), ...uses('~/core/mod') }],
    ["the root's base", { 'tsconfig.json': paths({}, 'core'), ...uses('mod') }],
    ["the root's import map", { 'import_map.json': { imports: { lib: './core/mod.js' } }, ...uses('lib') }],
    ['a shared configuration', { 'base.js': "alias('core/mod.js')", ...uses('../base.js') }],
    ['a linked dependency', member('app', { dependencies: { lib: 'file:../core' } })],
    ['a renamed dependency', member('app', { dependencies: { lib: 'workspace:shop-core@*' } })],
  ])('is affected through %s', (_, more) => {
    expect(chosen({ ...FILES, ...more }, 'core/mod.js')).toEqual(['app (mocha)', 'core (mocha)']);
  });

  test('is not affected by one that has the same alias for its own files', () => {
    const own = paths({ '@/*': ['./*'] }, '.');
    const files = { ...FILES, 'app/tsconfig.json': own, 'core/tsconfig.json': own, ...uses('@/mod') };
    expect(chosen(files, 'core/mod.js')).toEqual(['core (mocha)']);
  });
});

test.each([
  '<Reference Include="Other"><HintPath>..\\Lib\\bin\\Debug\\Other.dll</HintPath></Reference>',
  '<Reference Include="Lib, Version=1.0"><HintPath>$(Built)Lib.dll</HintPath></Reference>',
  '<EmbeddedResource Include="../Lib/L.cs"/>',
])('a .NET project is affected through %s', (item) => {
  const tests = (name, more) => ({
    [`${name}/${name}.csproj`]: csproj(['MSTest@3.11.1'], {}, more),
    [`${name}/T.cs`]: '[TestClass]',
  });
  const files = {
    'Lib/Lib.csproj': csproj([]),
    'Lib/L.cs': '',
    ...tests('A', `<ItemGroup>${item}</ItemGroup>`),
    ...tests('B'),
  };
  expect(chosen(files, 'Lib/L.cs')).toEqual(['A']);
});
