import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { AttachContext, Attachment } from '../framework.js';
import { classesOf, classesOfOtherShards } from '../jvm/classes.js';
import { classFileOf } from '../jvm/language.js';

/** A configuration from the cache would hold the folders of an earlier run. */
const UNCACHED = ['configuration-cache', 'unsafe.configuration-cache', 'unsafe.isolated-projects'].map(
  (name) => `-Dorg.gradle.${name}=false`,
);

const LOADER = `// Written by test-runner for one run, and removed after it. It does nothing in any other build.
if (System.getenv('TEST_RUNNER_GRADLE_RUN') == '${process.pid}') apply from: new File(System.getenv('TEST_RUNNER_GRADLE'))
`;

function userHomeOf({ suite, env, invocations: [call], project }: AttachContext): string {
  const given = [call?.env, suite.env, env].map((each) => each?.GRADLE_USER_HOME).find(Boolean);
  return given && !given.includes('$') ? path.resolve(project.absolute('.'), given) : path.join(homedir(), '.gradle');
}

/** `gradlew` is called by its path, and no variable can name an init script. Gradle runs those in its user's home. */
function putLoaderIn(home: string): void {
  const file = path.join(home, 'init.d', `test-runner-${process.pid}.gradle`);
  if (existsSync(file)) return;
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    // Another build may be reading the folder.
    writeFileSync(`${file}.part`, LOADER);
    renameSync(`${file}.part`, file);
    process.on('exit', () => rmSync(file, { force: true }));
  } catch {
    // Gradle's own reports are then read.
  }
}

export function attach(context: AttachContext): Attachment {
  const { hooksDirectory, isOurCommand, mayBeCalled, project, env, suite } = context;
  const script = path.join(hooksDirectory, 'gradle', 'init.gradle');
  const hasBuild = () => project.repository.files().some((file) => /\.gradle(\.kts)?$/.test(file));
  if (!isOurCommand && !(mayBeCalled && hasBuild())) return {};
  const chosen = classesOf(project.repository, suite.files ?? []);
  const theirs = classesOfOtherShards(suite, project.repository, classFileOf);
  const files = { [path.join(hooksDirectory, 'classes.json')]: JSON.stringify({ chosen, theirs }) };
  if (isOurCommand) return { folder: 'gradle', files, words: ['--init-script', script, ...UNCACHED] };
  putLoaderIn(userHomeOf(context));
  // A daemon would keep a hung test alive, out of reach of the time limit.
  const options = [suite.env?.GRADLE_OPTS ?? env.GRADLE_OPTS, '-Dorg.gradle.daemon=false', ...UNCACHED];
  return {
    folder: 'gradle',
    files,
    env: {
      TEST_RUNNER_GRADLE: script,
      TEST_RUNNER_GRADLE_RUN: String(process.pid),
      GRADLE_OPTS: options.filter(Boolean).join(' '),
    },
  };
}
