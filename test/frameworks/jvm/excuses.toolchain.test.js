// A build goes on after its tests, and may fail there too.
import { describe, test } from 'vitest';
import { cli } from '../../helpers/product.js';
import { EVERYTHING, folderWith, git, repositoryWith, sample, write } from '../../helpers/project.js';
import { offlineMaven } from '../../helpers/toolchains.js';

const java = (name, body) => ({
  [`src/test/java/${name}.java`]: `import org.junit.*; public class ${name} { ${body} }`,
});
const OLD = java('OldTest', '@Test public void old() { Assert.fail(); }');
const FINE = java('FineTest', '@Test public void fine() {}');
const NO_SET_UP = java(
  'StoreTest',
  '@BeforeClass public static void up() { throw new Error(); } @Test public void a() {}',
);

const POM = String(sample('maven')['pom.xml']).replace(
  '<properties>',
  '$&<surefire.runOrder>alphabetical</surefire.runOrder>',
);
const { 'build.gradle': BUILD, 'settings.gradle': SETTINGS } = sample('gradle');
const withExecution = (goal) =>
  POM.replace(
    '<version>2.22.3</version>',
    `$&<executions><execution><id>more</id><goals><goal>${goal}</goal></goals></execution></executions>`,
  );

describe.runIf(EVERYTHING).each([
  [
    'Maven',
    () => ({ 'pom.xml': POM, ...offlineMaven() }),
    [
      [java('QuitTest', '@Test public void a() { System.exit(1); }'), 'has ended early'],
      [{ 'pom.xml': withExecution('test') }, 'goals that follow'],
      [
        {
          'pom.xml': POM.replace(
            '<properties>',
            '$&<surefire.skipAfterFailureCount>1</surefire.skipAfterFailureCount>',
          ),
        },
        'set to skip',
      ],
    ],
  ],
  [
    'Gradle',
    () => ({ 'build.gradle': BUILD, 'settings.gradle': SETTINGS }),
    [
      [
        {
          'settings.gradle': `${SETTINGS}\ninclude 'lib'`,
          'lib/build.gradle': BUILD,
          'lib/src/main/java/L.java': 'class {',
        },
        'other than a test',
      ],
      [{ 'build.gradle': `${BUILD}\ntask audit { dependsOn test }\ntest.finalizedBy audit` }, 'left out :audit'],
    ],
  ],
])('%s', (_name, build, changes) => {
  const env = { GRADLE_USER_HOME: folderWith() };
  const project = (files) => repositoryWith({ '.gitignore': 'target\nbuild\n.gradle\n', ...build(), ...files });

  test.concurrent('excuses an old failure only if nothing else is wrong', async ({ expect }) => {
    const [folder, flags] = [project(OLD), ['--history', folderWith(), '--fail-on', 'new']];
    await cli(folder, flags, env);
    for (const [change, reason] of [[FINE, 'failed as before'], ...changes]) {
      expect((await cli(write(folder, change), flags, env)).reason).toContain(reason);
      git(folder, 'checkout', '-q', '.');
      git(folder, 'clean', '-fdxq');
    }
  });

  test.concurrent('does not excuse a class that could not be set up before either', async ({ expect }) => {
    const [folder, flags] = [project(NO_SET_UP), ['--history', folderWith(), '--fail-on', 'new']];
    await cli(folder, flags, env);
    expect((await cli(write(folder, FINE), flags, env)).reason).toContain('kept other tests from running');
  });

  test.concurrent('tells an assertion from an exception', async ({ expect }) => {
    const bodies = {
      asserts: 'Assert.assertTrue("in stock", false);',
      rejects: 'throw new IllegalArgumentException("id should not be empty");',
      quits: 'throw new Gone();',
    };
    const tests = Object.entries(bodies).map(([name, body]) => `@Test public void ${name}() { ${body} }`);
    const files = java('RedTest', `static class Gone extends RuntimeException {} ${tests.join(' ')}`);
    const { failures } = await cli(project(files), [], env);
    expect(Object.fromEntries(failures.map(({ test_name, kind }) => [test_name.split(' ').at(-1), kind]))).toEqual({
      asserts: 'assertion',
      rejects: 'exception',
      quits: 'exception',
    });
  });
});
