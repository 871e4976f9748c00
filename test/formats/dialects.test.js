import { expect, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { folderWith } from '../helpers/project.js';

const ctest = (message) => `<testsuite name="Linux" tests="2" failures="0" skipped="1">
<testcase name="a" classname="a" status="run"/>
<testcase name="b" classname="b" status="notrun"><skipped message="${message}"/></testcase></testsuite>`;

test.each([
  ['SKIP_RETURN_CODE=77', []],
  ['Unable to find executable', ['aborted']],
  ['Required Files Missing', ['aborted']],
])('a test that CTest has not run, for "%s", gives %j', async (message, errors) => {
  const result = await cli(folderWith({ 'ctest.xml': ctest(message) }), ['report', 'ctest.xml']);
  expect(result).toMatchObject({ errors, summary: { passed: 1, skipped: 1 } });
});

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
