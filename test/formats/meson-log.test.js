import { expect, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { folderWith } from '../helpers/project.js';

test("Meson's log shows the timeout that its report has as passed", async () => {
  const folder = folderWith({
    'build/meson-logs/testlog.junit.xml':
      '<testsuites><testsuite name="shop"><testcase name="a" classname="shop"/><testcase name="b" classname="shop"/></testsuite></testsuites>',
    'build/meson-logs/testlog.json': '{"name": "a", "result": "OK"}\n{"name": "b", "result": "TIMEOUT"}\n',
  });
  expect(await cli(folder, ['report', 'build/meson-logs/*.xml'])).toMatchObject({
    summary: { passed: 1, failed: 1 },
    failures: [{ test_name: 'shop › b', error_message: 'Test timed out' }],
  });
});
