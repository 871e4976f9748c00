import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { afterProgram } from '../javascript/libraries.js';
import { outlineOf } from '../javascript/outline.js';
import { isOn, textsOf } from '../javascript/settings.js';
import { SOURCE } from '../javascript/syntax.js';
import { dependenciesMissing } from '../messages.js';
import type { Project } from '../project.js';
import { keptFlags } from '../words.js';
import { SPEC } from './hook/specs.cjs';
import { CONFIG, LOCAL_URL, settingsIn, staysOut } from './set-up.js';

const NO_BINARY = /No version of Cypress is installed|the Cypress binary is missing/;
const SET_UP = ['--config-file', '-C', '--config', '-c', '--env', '-e', '--browser', '-b', '--project', '-P'];

const isBrowserTest = (project: Project, file: string): boolean =>
  SPEC.test(file) ||
  /(^|\/)cypress\//.test(file) ||
  (SOURCE.test(file) &&
    project.says(file, /\bcy\b/) &&
    !!outlineOf(project, file)?.calls.some((name) => name.startsWith('cy.')));

function hasOnlyComponents(project: Project): boolean {
  const settings = settingsIn(project);
  return isOn(settings, 'component') && !isOn(settings, 'e2e');
}

export const cypress: Framework = {
  ...js.DEFAULTS,
  id: 'cypress',
  // Browser tests run beside a package's other tests, and so are no rival of them.
  language: {
    ...js.javascript,
    marksProject: (file) => CONFIG.test(file),
    missingDependencies: (project, output) =>
      NO_BINARY.test(output)
        ? dependenciesMissing("Cypress's binary not found", 'npx cypress install')
        : js.javascript.missingDependencies?.(project, output),
  },
  about: {
    evidence: ['cypress.config.*'],
    testFiles: 'cypress/e2e/**/*.cy.{js,ts}',
    tag: 'The files that have `@tag`',
  },
  isTestFile: (file) => SPEC.test(file),
  recognise: (words) => (words[1] === 'run' ? afterProgram(words, 'cypress')?.slice(1) : undefined),
  detect(project) {
    const config = project.find(CONFIG);
    if (!config) return undefined;
    const hasSpecs = project.ownFiles().some(this.isTestFile) || isOn(settingsIn(project), 'specPattern');
    if (!hasSpecs) return { dropped: `${config} is there, but no test file` };
    const command = js.runProgram(project, 'cypress', 'run', hasOnlyComponents(project) && '--component');
    return { command, reason: `${config} is there` };
  },
  explains: { notInstalled: (project) => js.packageNotInstalled(project, 'cypress') },
  // Cypress cannot be told which test to run.
  reruns: {
    command: (_test, file, project, args) =>
      file
        ? js.runProgram(project, 'cypress', 'run', keptFlags(args, SET_UP, /^--component$/), '--spec', file)
        : undefined,
  },
  browser: {
    isBrowserTest,
    serverNeededBy: (project) => ({
      startsItself: hasOnlyComponents(project),
      url: LOCAL_URL.exec(textsOf(settingsIn(project), 'baseUrl').join(' '))?.[0],
    }),
    staysOut,
  },
};
