import { expect, test } from 'vitest';
import { cli } from '../../helpers/product.js';
import { repositoryWith } from '../../helpers/project.js';

const TEST = 'class SumTest {\n  @Test fun adds() {}\n}\n';
const SHARED = {
  'settings.gradle.kts': 'include(":shared", ":server")',
  'shared/build.gradle.kts': 'plugins { alias(libs.plugins.kotlinMultiplatform) }',
  'shared/src/commonTest/kotlin/SumTest.kt': TEST,
};
const plan = (files) => cli(repositoryWith(files), ['plan']);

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
])('Gradle is given %s', async (tasks, files) => {
  expect((await plan(files)).suites).toMatchObject([{ command: `gradle ${tasks} --continue --no-daemon` }]);
});

test.each([
  ['app/src/androidTest/java/ScreenTest.kt', 'connectedCheck'],
  ['shared/src/androidInstrumentedTest/kotlin/ScreenTest.kt', 'connectedCheck'],
  ['shared/src/iosTest/kotlin/ScreenTest.kt', 'native target'],
])('the plan says that %s does not run', async (file, reason) => {
  expect((await plan({ ...SHARED, [file]: TEST })).not_run).toMatchObject([
    { file_path: file, on_purpose: true, reason: expect.stringContaining(reason) },
  ]);
});
