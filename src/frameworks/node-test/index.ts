import type { ReportedTest } from '../../model/reported-test.js';
import { isHidden } from '../../support/paths.js';
import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { outlineOf, usesModule } from '../javascript/outline.js';
import { type Project, sampleOf } from '../project.js';
import { after, argsReach, keptFlags, wordsFrom } from '../words.js';

const SET_UP = ['--import', '--require', '-r', '--loader', '--experimental-loader', '--env-file', '--conditions', '-C'];
const SWITCHES =
  /^--(experimental-(?!test-coverage|loader)|enable-source-maps|test-force-exit|test-timeout=|expose-gc)/;
const FOUND_BY_NODE = /(^|\/)(test\/|test-[^/]*$)|(^|[/._-])test\.\w+$/;

/** Whether a file is no test of Playwright or Cypress. */
const mayBeOwn = (project: Project, file: string): boolean =>
  usesModule(project, file, 'node:test') ||
  !(
    usesModule(project, file, '@playwright/test', 'playwright/test', 'cypress') ||
    outlineOf(project, file)?.calls.some((name) => name.startsWith('cy.'))
  );

/** The selector is how many of the titles select it: none for a whole file, and a subtest runs only through its parent. */
const selectingTitles = ({ titles, selector }: ReportedTest): string[] =>
  titles.slice(0, Number(selector ?? titles.length));

export const nodeTest: Framework = {
  ...js.DEFAULTS,
  id: 'node-test',
  about: {
    evidence: ['test files that import node:test'],
    testFiles: '**/*.test.{js,cjs,mjs}',
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test; before Node 24 it ends the run',
    coverage: 'Built in',
    versionsRun: 'Node 20, 22, 24',
  },
  isTestFile: (file) => js.isNamedLikeATest(file) || js.isInTestFolder(file, /(^|\/)(test\/|test-[^/]*$)/),
  recognise(words) {
    const args = after(words, 'node', 'tsx');
    if (!args?.includes('--test')) return undefined;
    return after(words, 'tsx') ? ['--import', 'tsx', ...args] : args;
  },
  detect(project) {
    const tests = project.ownFiles().filter(this.isTestFile);
    const file = sampleOf(tests).find((name) => usesModule(project, name, 'node:test'));
    if (!file) return undefined;
    // Node has no flag that leaves a folder out or adds a pattern, so then the files are named.
    const wanted = tests.filter((name) => FOUND_BY_NODE.test(name) || mayBeOwn(project, name));
    const needsNames =
      project.foldersToSkip(this.isTestFile).length > 0 ||
      wanted.some((name) => !FOUND_BY_NODE.test(name) || isHidden(name));
    const command = wordsFrom('node', '--test', needsNames && wanted);
    return { command, reason: `${file} imports node:test`, strength: 0.5, keepsApart: true };
  },
  attach: (context) => ({ ...js.DEFAULTS.attach(context), readsList: true }),
  subprojects: { reaches: argsReach },
  selects: { nameFlag: /^(--test-(name|skip)-pattern)$/, variable: 'NODE_OPTIONS' },
  reruns: {
    command(test, file, _project, args) {
      const titles = selectingTitles(test);
      // Node 20 matches a test's own title, and later versions also its groups with it.
      const groups = titles.length > 1 ? `(${titles.slice(0, -1).map(escapeRegExp).join(' ')} )?` : '';
      const name = titles.length > 0 && `--test-name-pattern=^${groups}${escapeRegExp(titles.at(-1) ?? '')}$`;
      // Later versions take the path after `--test` for a glob, and earlier ones know no way to escape it.
      return wordsFrom('node', keptFlags(args, SET_UP, SWITCHES), !/[[*?{(]/.test(file ?? '') && '--test', name, file);
    },
  },
};
