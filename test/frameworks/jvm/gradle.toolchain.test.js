import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, folderWith, read, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const { 'build.gradle': BUILD, 'settings.gradle': SETTINGS } = sample('gradle');
const java = (name, body) => `package shop;\nimport org.junit.*;\npublic class ${name} {\n${body}\n}\n`;
const MARKS = '@Test public void adds() throws Exception { new java.io.FileOutputStream("out", true).write(49); }';
const passes = (passed) => ({ status: 'PASS', problems: [], summary: { total: passed, passed } });

// Kotlin's plugin cannot be had offline. This has its shape: no `test`, and a task for each target below a report.
const MULTIPLATFORM = `${BUILD}
sourceSets.test.java.srcDirs = ['src/commonTest/java']
test.enabled = false
['jvm', 'desktop', 'ios'].each { target ->
  tasks.create(target + 'Test', Test) {
    ext.targetName = target
    enabled = target != 'ios'
    testClassesDirs = sourceSets.test.output.classesDirs
    classpath = sourceSets.test.runtimeClasspath
  }
}
tasks.create('allTests', TestReport) { dependsOn jvmTest, desktopTest, iosTest }
`;

// Its tasks for JavaScript are no `Test`. This one reports two tests as they do, if its filter lets them through.
const FOR_JAVASCRIPT = `
import org.gradle.api.internal.tasks.testing.*
abstract class JsTest extends AbstractTestTask {
  @Input String targetName = 'js'
  @InputFile File sources = project.file('settings.gradle')
  protected TestExecutionSpec createTestExecutionSpec() { new TestExecutionSpec() {} }
  protected TestExecuter createTestExecuter() {
    def globs = filter.includePatterns.collect { it.replace('*', '.*') } ?: ['.*']
    [stopNow: {}, execute: { spec, results ->
      results.started(new DefaultTestSuiteDescriptor('root', 'jsNodeTest'), new TestStartEvent(1))
      ['Sums', 'Taxes'].findAll { name -> globs.any { ('shop.' + name + '.adds') ==~ it } }.each {
        results.started(new DefaultTestMethodDescriptor(it, "jsNodeTest.shop.$it", 'adds[js, node]'), new TestStartEvent(1, 'root'))
        results.completed(it, new TestCompleteEvent(2))
      }
      results.completed('root', new TestCompleteEvent(2))
    }] as TestExecuter
  }
}
tasks.create('jsNodeTest', JsTest) {
  binaryResultsDirectory = layout.buildDirectory.dir('results')
  reports.html.outputLocation = layout.buildDirectory.dir('html')
  reports.junitXml.outputLocation = layout.buildDirectory.dir('xml')
}
tasks.create('allTests') { dependsOn jsNodeTest }
`;

describe.runIf(EVERYTHING).each([
  ['4.4', () => ({})],
  ['9', () => withOnPath(toolchain('gradle9/bin'))],
])('Gradle %s', (version, onPath) => {
  const env = { ...onPath(), GRADLE_USER_HOME: folderWith() };
  const project = (files) => repositoryWith({ 'build.gradle': BUILD, 'settings.gradle': SETTINGS, ...files });

  test('behind a script, a task that is up to date and cached runs again, and can be narrowed', async ({ expect }) => {
    const folder = project({
      gradlew: '#!/bin/sh\nexec gradle "$@"\n',
      'check.sh': './gradlew --build-cache build',
      'gradle.properties': 'org.gradle.daemon=false\norg.gradle.configuration-cache=true\n',
      'src/test/java/shop/CartTest.java': java('CartTest', `${MARKS}\n@Test public void totals() {}`),
    });
    fs.chmodSync(path.join(folder, 'gradlew'), 0o755);
    await shell(folder, 'sh check.sh', env);
    expect(await cli(folder, ['--command', 'sh check.sh'], env)).toMatchObject(passes(2));
    expect(await cli(folder, ['--command', './gradlew test', '--filter', 'totals'], env)).toMatchObject(passes(1));
    expect(read(folder, 'out')).toBe('11');
    // What is left in Gradle's home does nothing to a build of the user's own.
    expect((await shell(folder, 'sh check.sh', env)).code).toBe(0);
  });

  test.runIf(version === '9')('the configuration cache does not spoil a second run', async ({ expect }) => {
    const folder = project({
      'gradle.properties': 'org.gradle.configuration-cache=true\n',
      'src/test/java/shop/CartTest.java': java('CartTest', MARKS),
    });
    await cli(folder, [], env);
    expect(await cli(folder, [], env)).toMatchObject(passes(1));
  });

  test.runIf(version === '9')(
    'a target that is not the JVM is heard, and picks classes by name',
    async ({ expect }) => {
      const kotlin = (name) => `package shop\n\nclass ${name} {\n  @Test fun adds() {}\n}\n`;
      const folder = project({
        'build.gradle': FOR_JAVASCRIPT,
        'src/commonMain/kotlin/Sum.kt': '',
        'src/commonTest/kotlin/adding.kt': kotlin('Sums'),
        'src/commonTest/kotlin/Taxes.kt': kotlin('Taxes'),
      });
      expect(await cli(folder, [], env)).toMatchObject(passes(2));
      const narrowed = ['run', 'src/commonTest/kotlin/adding.kt', '--filter', 'Sums › adds', '--timeout', '200'];
      expect(await cli(folder, narrowed, env)).toMatchObject(passes(1));
    },
  );

  test('a test counts once for each target that can run, and is rerun by its own task', async ({ expect }) => {
    const folder = project({
      'build.gradle': MULTIPLATFORM,
      'src/commonMain/kotlin/Sum.kt': '',
      'src/commonTest/java/shop/CartTest.java': java('CartTest', '@Test public void adds() {}'),
      'src/commonTest/java/shop/TaxTest.java': java('TaxTest', '@Test public void rounds() { Assert.fail(); }'),
      'src/iosTest/kotlin/PhoneTest.kt': 'class PhoneTest {\n  @Test fun rings() {}\n}\n',
    });
    const result = await cli(folder, [], env);
    expect(result).toMatchObject({ problems: [], summary: { passed: 2, failed: 2 }, not_run: [{ on_purpose: true }] });
    expect(result.failures.map(({ reproduce }) => reproduce).sort()).toEqual([
      'gradle :desktopTest --tests shop.TaxTest.rounds',
      'gradle :jvmTest --tests shop.TaxTest.rounds',
    ]);
    expect(await cli(folder, ['run', 'src/commonTest/java/shop/CartTest.java'], env)).toMatchObject(passes(2));
  });
});
