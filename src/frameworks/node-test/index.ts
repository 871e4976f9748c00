import type { TestRecord } from '../../model/records.js';
import { isHidden } from '../../support/paths.js';
import { escapeRegExp } from '../../support/text.js';
import { BY_FILE, type Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { outlineOf, usesModule } from '../javascript/outline.js';
import type { Project } from '../project.js';
import { after, keptFlags, pathsAmong, pathsReach } from '../words.js';

const SET_UP = ['--import', '--require', '-r', '--loader', '--experimental-loader', '--env-file', '--conditions', '-C'];
/** Enough to find a project that uses the runner, without reading every test of one that does not. */
const MOST_FILES_READ = 50;
const FOUND_BY_NODE = /(^|\/)(test\/|test-[^/]*$)|(^|[/._-])test\.\w+$/;

/** Whether a file is no test of Playwright or Cypress. */
const mayBeOwn = (project: Project, file: string): boolean =>
  usesModule(project, file, 'node:test') ||
  !(
    usesModule(project, file, '@playwright/test', 'playwright/test', 'cypress') ||
    outlineOf(project, file)?.calls.some((name) => name.startsWith('cy.'))
  );

const isTestFile = (file: string): boolean =>
  js.isNamedLikeATest(file) || js.isInTestFolder(file, /(^|\/)(test\/|test-[^/]*$)/);

/** The selector is how many of the titles select it: none for a whole file, and a subtest runs only through its parent. */
const selectingTitles = ({ titles, selector }: TestRecord): string[] =>
  titles.slice(0, Number(selector ?? titles.length));

export const nodeTest: Framework = {
  id: 'node-test',
  language: js.javascript,
  about: {
    evidence: ['test files that import node:test'],
    testFiles: '**/*.test.{js,cjs,mjs}',
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test; before Node 24 it ends the run',
    coverage: 'Built in',
    versions: 'Node 20, 22, 24',
  },
  isTestFile,
  recognise(words) {
    const args = after(words, 'node', 'tsx');
    if (!args?.includes('--test')) return undefined;
    return after(words, 'tsx') ? ['--import', 'tsx', ...args] : args;
  },
  detect(project) {
    const tests = project.ownFiles().filter(isTestFile);
    const file = tests.slice(0, MOST_FILES_READ).find((name) => usesModule(project, name, 'node:test'));
    if (!file) return undefined;
    // Node has no flag that leaves a folder out or adds a pattern, so then the files are named.
    const wanted = tests.filter((name) => FOUND_BY_NODE.test(name) || mayBeOwn(project, name));
    const needsNames =
      project.foldersToSkip(isTestFile).length > 0 ||
      wanted.some((name) => !FOUND_BY_NODE.test(name) || isHidden(name));
    const named = needsNames ? wanted : [];
    return {
      words: ['node', '--test', ...named],
      reason: `${file} imports node:test`,
      strength: 0.5,
      keepsApart: true,
    };
  },
  attach: js.attachPreload,
  subprojects: { reaches: (project, args, folder) => pathsReach(pathsAmong(args, project), folder) },
  selects: { titles: selectingTitles },
  shards: BY_FILE,
  reruns: {
    command(test, file, _project, args) {
      const flags = keptFlags(
        args,
        SET_UP,
        /^--(experimental-(?!test-coverage|loader)|enable-source-maps|test-force-exit)/,
      );
      const titles = selectingTitles(test);
      // Node 20 matches a test's own title, and later versions also its groups with it.
      const groups = titles.length > 1 ? `(${titles.slice(0, -1).map(escapeRegExp).join(' ')} )?` : '';
      const name = titles.length > 0 ? [`--test-name-pattern=^${groups}${escapeRegExp(titles.at(-1) ?? '')}$`] : [];
      return ['node', ...flags, '--test', ...name, ...(file ? [file] : [])];
    },
  },
};
