import path from 'node:path';
import { toPosix } from '../../support/paths.js';
import { quote } from '../../support/quote.js';
import { escapeRegExp } from '../../support/text.js';
import { BY_FILE, type Framework } from '../framework.js';
import { dependenciesOf, packageManagerOf } from '../javascript/packages.js';
import { dependenciesMissing, programMissing } from '../messages.js';
import type { Project } from '../project.js';
import { after, argsReach, wordsFrom } from '../words.js';
import { detect, programOf } from './detect.js';
import { isTestFile, suiteSetUpOf } from './files.js';
import { inventory } from './inventory.js';

const SUBMODULES = 'git submodule update --init';

/** The command that brings a part of Bats which the project has declared. */
function installerOf(project: Project, name: string): string | undefined {
  if (dependenciesOf(project).includes(name)) return `${packageManagerOf(project).name} install`;
  const inSubmodule = new RegExp(`/${name}(-core)?(\\.git)?\\s*$`, 'm');
  return project.upwards().some((folder) => folder.says('.gitmodules', inSubmodule)) ? SUBMODULES : undefined;
}

export const bats: Framework = {
  id: 'bats',
  language: {
    manifests: /^$/,
    inventory,
    isSource: (file) => file.endsWith('.bats'),
    missingDependencies(project, output) {
      const name = /Could not find (?:library )?'(?:\S*\/)?(bats-[a-z]+)/.exec(output)?.[1];
      return name ? dependenciesMissing(name, installerOf(project, name) ?? `apt-get install ${name}`) : undefined;
    },
  },
  about: {
    evidence: ['*.bats'],
    testFiles: '**/*.bats',
    tag: 'A tag',
    testTimeout: 'Fails the test',
    versionsRun: '1.8, 1.13',
  },
  isTestFile,
  recognise(words) {
    const args = after(words, 'bats');
    return args?.some((word) => /^(-[chv]|--count)$/.test(word)) ? undefined : args;
  },
  detect: () => undefined,
  subprojects: { detect, reaches: argsReach },
  attach({ hooksDirectory, env }) {
    const [start, hook] = [path.join(hooksDirectory, 'bash-env.sh'), path.join(hooksDirectory, 'bats', 'intercept.sh')];
    const lines = [
      env.BASH_ENV && '[ ! -f "$TEST_RUNNER_BASH_ENV" ] || . "$TEST_RUNNER_BASH_ENV"',
      `. ${quote(toPosix(hook))}`,
    ];
    return {
      folder: 'bats',
      wrapped: ['bats'],
      // A copy of Bats is called by its path, and npm puts its own before ours. Each is a script for bash.
      env: { BASH_ENV: toPosix(start), ...(env.BASH_ENV && { TEST_RUNNER_BASH_ENV: env.BASH_ENV }) },
      files: { [start]: wordsFrom(...lines).join('\n') },
    };
  },
  selects: { nameFlag: /^(-f|--(negative-)?filter(-tags)?)$/ },
  shards: BY_FILE,
  explains: {
    stopFlag: /^--abort$/,
    notInstalled(project) {
      const problem =
        programOf(project) === 'bats' ? programMissing('Bats', 'bats', 'bats-core/bats-action') : undefined;
      const installer = problem && installerOf(project, 'bats');
      return installer ? dependenciesMissing('bats', installer) : problem;
    },
  },
  reruns: {
    command({ titles }, file, project) {
      const setUp = file && suiteSetUpOf(project, file);
      const isFar = setUp && path.posix.dirname(setUp) !== path.posix.dirname(file);
      const name = `^${escapeRegExp(titles.at(-1) ?? '')}$`;
      return file
        ? wordsFrom(programOf(project), isFar && ['--setup-suite-file', setUp], '--filter', name, file)
        : undefined;
    },
  },
};
