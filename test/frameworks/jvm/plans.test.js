import { expect, test } from 'vitest';
import { planOf } from '../../helpers/memory.js';
import { cli } from '../../helpers/product.js';
import { repositoryWith } from '../../helpers/project.js';

const TEST = 'class SumTest {\n  @Test fun adds() {}\n}\n';
const SHARED = {
  'settings.gradle.kts': 'include(":shared", ":server")',
  'shared/build.gradle.kts': 'plugins { alias(libs.plugins.kotlinMultiplatform) }',
  'shared/src/commonTest/kotlin/SumTest.kt': TEST,
};

test.each([
  ['allTests', SHARED],
  [
    'allTests',
    {
      ...SHARED,
      'shared/build.gradle.kts': 'plugins { id("shop.library") }',
      'shared/src/commonMain/kotlin/Sum.kt': '',
    },
  ],
  ['allTests test', { ...SHARED, 'server/src/test/kotlin/ApiTest.kt': TEST }],
  [
    'test',
    { 'build.gradle.kts': 'plugins {\n  kotlin("multiplatform") apply false\n}', 'src/test/kotlin/SumTest.kt': TEST },
  ],
])('Gradle is given %s', (tasks, files) => {
  expect(planOf(files).suites).toMatchObject([{ command: `gradle ${tasks} --continue --no-daemon` }]);
});

test('the plan names the tests that need a device or another system, and no others', async () => {
  const foreign = process.platform === 'darwin' ? 'mingwTest' : 'iosTest';
  const sets = ['androidInstrumentedTest', 'androidTest', foreign, 'androidUnitTest', 'jsAndWasmTest'];
  const files = sets.map((set) => `shared/src/${set}/kotlin/ScreenTest.kt`);
  const folder = repositoryWith({ ...SHARED, ...Object.fromEntries(files.map((file) => [file, TEST])) });
  expect((await cli(folder, ['plan'])).not_run).toMatchObject(
    ['connectedCheck', 'connectedCheck', 'runs only on'].map((reason, at) => ({
      file_path: files[at],
      on_purpose: true,
      reason: expect.stringContaining(reason),
    })),
  );
});
