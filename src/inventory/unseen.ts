import path from 'node:path';
import type { Declared } from '../model/inventory.js';
import type { Suite } from '../model/plan.js';
import { isWithin } from '../support/paths.js';
import { mayRunTests } from './commands.js';
import { calls } from './elsewhere.js';
import { isAboutTests, Naming } from './naming.js';

/** These run tests out of any hook's reach, so to hear nothing from them says nothing. */
const OUT_OF_REACH = [
  ...['tox', 'nox', 'hatch', 'docker', 'docker-compose', 'podman', 'bazel', 'bazelisk', 'nix', 'ssh', 'vagrant'],
  ...['karma', 'wtr', 'web-test-runner', 'wdio', 'testem', 'ember', 'hardhat', 'electron-mocha', 'vscode-test'],
  ...['jasmine-browser-runner', 'jasmine-node', 'protractor', 'airtap', 'zuul', 'testling', 'tape-run'],
  ...['gulp', 'grunt', 'runtests.py', 'trial', 'nose2', 'stestr', 'llvm-cov', 'tarpaulin'],
];

/**
 * Whether a step of the suite that gives no results may have run a file, and so answers for it by its exit code.
 * `isBlind` says that no step has given any.
 */
export function unseenRunner({ directory, work = [] }: Suite, isBlind: boolean) {
  const steps = work.filter(({ words }) => mayRunTests(words));
  const naming = new Naming(steps.map((step) => ({ ...step, label: '', directory: '.', words: step.paths })));
  // A script in a folder of tests may load any of them.
  const folders = steps
    .flatMap(({ paths }) => paths.map(path.posix.dirname))
    .filter((folder) => /test|spec/i.test(folder));
  return (file: string, { tools, isKnown, usesGlobals }: Declared): boolean =>
    isWithin(directory, file) &&
    ((isBlind &&
      (!isKnown || (usesGlobals && steps.some(isAboutTests)) || folders.some((folder) => isWithin(folder, file)))) ||
      steps.some(({ words }) => calls(words.slice(0, 4), [...OUT_OF_REACH, ...(isKnown ? [] : tools)])) ||
      naming.of(file).some(({ place }) => isBlind || place === file));
}
