import { unique } from '../../support/collections.js';
import { isTestFile } from '../jvm/language.js';
import { isMultiplatform, moduleOf, sourceSetOf } from '../jvm/source-sets.js';
import type { Project } from '../project.js';

/** The tasks that run a build's tests. Gradle fails on one that no module has, and Kotlin Multiplatform has no `test`. */
export function testTasksOf(project: Project): string[] {
  const tasks = project.ownFiles().flatMap((file) => {
    if (!isTestFile(file)) return [];
    if (moduleOf(project, file).once(isMultiplatform)) return 'allTests';
    return sourceSetOf(file) === 'test' && !/(^|\/)(buildSrc|build-logic)\//.test(file) ? 'test' : [];
  });
  if (tasks.length > 0) return unique(tasks).sort();
  const modules = project.foldersWith('build.gradle', 'build.gradle.kts').map((folder) => project.at(folder));
  return [modules.some(isMultiplatform) ? 'allTests' : 'test'];
}
