import { expect, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { repositoryWith } from '../helpers/project.js';

test('a column past the end of its line discredits a frame in a source, and not one in a test', async () => {
  const stack = 'TypeError: no\n    at total (lib/cart.js:2:900)\n    at Context.it (test/cart.js:3:40)';
  const folder = repositoryWith({
    'lib/cart.js': '// one\n// two\n',
    'test/cart.js': '// one\n// two\n// three\n',
    'r.xml': `<testsuite><testcase name="adds" file="test/cart.js"><failure>${stack}</failure></testcase></testsuite>`,
  });
  const [{ file_path, line, origin }] = (await cli(folder, ['report', 'r.xml'])).failures;
  expect([file_path, line, origin]).toEqual(['test/cart.js', 3, undefined]);
});
