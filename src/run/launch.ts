import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Framework } from '../frameworks/framework.js';
import { copyFolder } from '../frameworks/hooks/entries/copy-folder.cjs';
import { isLong, LIST_ENDING, writeList } from '../frameworks/hooks/word-list.cjs';
import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { Project } from '../frameworks/project.js';
import type { HookSettings } from '../model/hook-protocol.js';
import type { Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { plainWords, type ShellName, shellLine } from '../support/quote.js';
import { hasOpaqueStep } from '../support/shell.js';
import { keptVariables } from './kept-variables.js';
import { hooksIn, installShims } from './shims.js';

/** What it takes to start a suite with its hooks, and to find what they leave. */
export interface SuiteLaunch {
  /** The suite's private folder, outside the repository. */
  directory: string;
  eventsDirectory: string;
  /** The variables that lead the suite's processes to the hooks. */
  env: Record<string, string>;
  /** The suite's command, with any words that lead to a hook. */
  command: string;
  fallbackReports: string[];
  writesUsualReports: boolean;
}

/** What it takes to start a command. */
export interface Launch extends Pick<SuiteLaunch, 'directory' | 'eventsDirectory' | 'command' | 'env'> {
  /** For a line of the user's. Ours have none. */
  shell?: ShellName;
  inputFile?: string;
}

export interface RunContext {
  /** The `dist` folder. */
  installation: string;
  repository: Repository;
  env: NodeJS.ProcessEnv;
}

/** cmd.exe would read a path from a file in the console's code page. */
const FOR_BATCH_SHIMS = { TEST_RUNNER_NODE: process.execPath };

function settingsOf(suite: Suite, root: string): Omit<HookSettings, 'hooksSource' | 'eventsDirectory'> {
  return {
    files: (suite.files ?? []).map((file) => path.join(root, file)),
    shard: suite.split && { ...suite.split, root },
    related: suite.related && {
      directory: path.join(root, suite.related.directory),
      files: suite.related.files.map((file) => path.join(root, file)),
    },
    filters: suite.filters,
    order: suite.order,
    tags: suite.tags,
    args: suite.runnerArgs,
    askedArgs: suite.askedArgs,
    testTimeoutMs: suite.limits.testMs,
    coverage: suite.coverage,
    soleRunner: suite.invocations.length === 1,
  };
}

/** Hooks that are not written for Node lie in one folder for their language, where they import each other by name. */
function copyLanguageHooks({ language }: Framework, folder: string, source: string, hooksDirectory: string): void {
  const target = path.join(hooksDirectory, folder);
  if (existsSync(target)) return;
  const ids = FRAMEWORKS.filter((other) => other.language === language).map(({ id }) => id);
  const hooks = unique([folder, ...ids]).map((name) => path.join(source, name, 'hook'));
  for (const hook of hooks.filter(existsSync)) copyFolder(hook, target);
}

/** Our own command, with a list in place of its test files if they are many. */
function withList({ command, framework }: Suite, directory: string): string {
  const words = plainWords(command) ?? [];
  const isTestFile = (word: string): unknown => frameworkNamed(framework)?.language.isSource(word);
  const [first, end] = [words.findIndex(isTestFile), words.findLastIndex(isTestFile) + 1];
  if (first < 1 || !isLong(words.slice(first, end))) return command;
  const list = writeList(path.join(directory, `files${LIST_ENDING}`), words.slice(first, end));
  return shellLine([...words.slice(0, first), list, ...words.slice(end)]);
}

export function prepareLaunch(
  directory: string,
  suite: Suite,
  { env, installation, repository }: RunContext,
): SuiteLaunch {
  const hooksSource = path.join(installation, 'frameworks');
  const hooksDirectory = hooksIn(directory);
  const eventsDirectory = path.join(directory, 'events');
  const settings: HookSettings = { hooksSource, eventsDirectory, ...settingsOf(suite, repository.root) };
  copyFolder(path.join(hooksSource, 'hooks', 'entries'), hooksDirectory);
  mkdirSync(eventsDirectory);
  writeFileSync(path.join(hooksDirectory, 'settings.json'), JSON.stringify(settings));

  // There is no telling what a script calls, so it gets the hooks of every language that the repository has.
  const project = new Project(repository, suite.directory);
  const isOurCommand = suite.origin === 'detected';
  const mayRun = ({ id, language }: Framework): boolean =>
    suite.invocations.some(({ framework }) => framework === id) ||
    (!isOurCommand &&
      (language === javascript || id === suite.framework || repository.files().some(language.isSource)));
  const attachments = FRAMEWORKS.filter(mayRun).map((framework) => {
    const invocations = suite.invocations.filter((invocation) => invocation.framework === framework.id);
    const attachment = framework.attach({
      suite,
      project,
      selection: settings,
      wantsCoverage: suite.coverage === 'on',
      hooksDirectory,
      eventsDirectory,
      env,
      invocations,
      isOurCommand,
      mayBeCalled: invocations.length > 0 || (hasOpaqueStep(suite) && project.files().some(framework.isTestFile)),
    });
    if (attachment.folder) copyLanguageHooks(framework, attachment.folder, hooksSource, hooksDirectory);
    return attachment;
  });
  for (const [file, text] of attachments.flatMap(({ files = {} }) => Object.entries(files))) writeFileSync(file, text);
  const source = path.join(hooksSource, 'hooks', 'shims');
  const shims = installShims(attachments, { suite, cwd: project.absolute('.'), env, source, hooksDirectory });
  const PATH = [...shims, env.PATH].filter(Boolean).join(path.delimiter);
  const own = { PATH, ...keptVariables(env, suite.invocations), ...(process.platform === 'win32' && FOR_BATCH_SHIMS) };
  const command =
    isOurCommand && attachments.some(({ readsList }) => readsList) ? withList(suite, directory) : suite.command;
  return {
    directory,
    eventsDirectory,
    env: Object.assign(own, ...attachments.map((attachment) => attachment.env)),
    command: `${command} ${shellLine(attachments.flatMap(({ words = [] }) => words))}`.trimEnd(),
    writesUsualReports: attachments.some(({ writesUsualReports }) => writesUsualReports),
    fallbackReports: attachments.flatMap(({ fallbackReports = [] }) => fallbackReports),
  };
}
