import { describe, test } from 'vitest';
import { guardContract, onBranch } from '../helpers/guards.js';
import { cli, shell } from '../helpers/product.js';
import { repositoryWith } from '../helpers/project.js';
import { toolchain } from '../helpers/toolchains.js';

const pythonTests = (list) =>
  [
    'import os, pytest\nfrom shop import price',
    ...list.map(
      ({ name, count, total, skip, turns }) =>
        `${skip ? '@pytest.mark.skip\n' : ''}def test_${name}():\n${turns ? `    with open("${turns}", "a") as file: file.write(".")\n    assert os.path.getsize("${turns}") % 3\n` : ''}    assert price(${count}) == ${total}`,
    ),
  ].join('\n\n');
const pythonPrice = (bulk) => `def price(count):\n    return count * (${bulk} if count > 9 else 10)\n`;
const PYPROJECT = '[project]\nname = "shop"\nversion = "1"\n';

async function installed(folder, flags = '--editable') {
  const python = toolchain('editable/bin/python');
  const line = `${python} -m venv --system-site-packages --without-pip .venv && .venv/bin/python -m pip install --no-index --no-build-isolation ${flags} .`;
  const { code, stderr } = await shell(folder, line);
  if (code !== 0) throw new Error(stderr);
  return folder;
}
const pythonProject = (files) =>
  repositoryWith({
    '.gitignore': '.venv\n*.egg-info\nbuild\n__pycache__\n.pytest_cache\n',
    'pyproject.toml': PYPROJECT,
    ...files,
  });

describe.concurrent('the guards, under', () => {
  guardContract({
    label: 'pytest with an editable install',
    start: (files) => installed(pythonProject(files)),
    source: (bulk) => ({ 'src/shop/__init__.py': pythonPrice(bulk) }),
    tests: (list) => ({ 'tests/test_price.py': pythonTests(list) }),
  });

  const turnsOf = (file) =>
    `\tpast, _ := os.ReadFile("${file}")\n\tos.WriteFile("${file}", append(past, '.'), 0o644)\n\tif len(past)%3 == 2 { t.Fatal("third") }\n`;
  guardContract({
    label: 'go',
    start: (files) => repositoryWith({ 'go.mod': 'module shop\n\ngo 1.21\n', ...files }),
    source: (bulk) => ({
      'price.go': `package shop\n\nfunc Price(count int) int {\n\tif count > 9 { return count * ${bulk} }\n\treturn count * 10\n}\n`,
    }),
    tests: (list) => ({
      'price_test.go': [
        'package shop\n\nimport ("os"; "testing")\n\nvar _ = os.Args',
        ...list.map(
          ({ name, count, total, skip, turns }) =>
            `func Test_${name}(t *testing.T) {\n${skip ? '\tt.Skip()\n' : ''}${turns ? turnsOf(turns) : ''}\tif Price(${count}) != ${total} { t.Fatal("wrong") }\n}`,
        ),
      ].join('\n\n'),
    }),
  });

  // With a folder of another name, setuptools installs a finder in place of a path.
  const MAPPED = `${PYPROJECT}[tool.setuptools]\npackages = ["shop"]\npackage-dir = { shop = "sources" }\n`;
  test.for([
    ['an editable finder', 'sources', { 'pyproject.toml': MAPPED }, '--editable'],
    ['a plain install', 'src/shop', {}, ''],
    [
      'a script that sets its own path',
      'src/shop',
      { Makefile: 'test:\n\tPYTHONPATH=tests .venv/bin/python -m pytest tests\n' },
      '--editable',
    ],
  ])('pytest with %s, a new module proves a change', async ([, home, more, flags], { expect }) => {
    const start = {
      [`${home}/__init__.py`]: pythonPrice(10),
      'tests/test_price.py': pythonTests([{ name: 'one', count: 1, total: 10 }]),
    };
    const folder = onBranch(pythonProject({ ...start, ...more }), {
      [`${home}/tax.py`]: 'RATE = 5\n',
      'tests/test_tax.py': 'def test_rate():\n    from shop.tax import RATE\n    assert RATE == 5\n',
    });
    expect(await cli(await installed(folder, flags), ['--base', 'main', '--guard', 'proof'])).toMatchObject({
      problems: [],
      proof: [{ test_name: expect.stringContaining('test_rate'), fails_on_base: true }],
    });
  });

  test.for([
    [90, []],
    [10, ['not-proven']],
  ])(
    "Cargo, a source file's own test that expects %s is tried on the rest of the file as it was",
    async ([total, errors], { expect }) => {
      const lib = (bulk, more = '') =>
        `pub fn price(count: u32) -> u32 { count * if count > 9 { ${bulk} } else { 10 } }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn two() {\n        assert_eq!(super::price(2), 20);\n    }\n${more}}\n`;
      const added = `    #[test]\n    fn added() {\n        assert_eq!(super::price(${total > 10 ? 10 : 1}), ${total});\n    }\n`;
      const folder = repositoryWith({
        'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
        'src/lib.rs': lib(10),
      });
      const result = await cli(onBranch(folder, { 'src/lib.rs': lib(9, added) }), [
        '--base',
        'main',
        '--guard',
        'proof',
      ]);
      expect(result).toMatchObject({ errors, proof: [{ fails_on_base: errors.length === 0 }] });
    },
  );
});
