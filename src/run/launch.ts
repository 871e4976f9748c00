import { chmodSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Attachment, Framework } from '../frameworks/framework.js';
import { copyFolder } from '../frameworks/hooks/entries/copy-folder.cjs';
import { FRAMEWORKS } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { Project } from '../frameworks/project.js';
import type { HookSettings } from '../model/hook-protocol.js';
import type { Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { findOnPath } from '../support/paths.js';
import { shellLine } from '../support/quote.js';
import { isHousekeeping } from '../support/shell.js';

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
export type Launch = Pick<SuiteLaunch, 'directory' | 'eventsDirectory' | 'command' | 'env'>;

export interface RunContext {
  /** The `dist` folder. */
  installation: string;
  repository: Repository;
  env: NodeJS.ProcessEnv;
}

function settingsOf(suite: Suite, root: string): Omit<HookSettings, 'hooksSource' | 'eventsDirectory'> {
  return {
    files: (suite.files ?? []).map((file) => path.join(root, file)),
    shard: suite.split && { ...suite.split, root },
    related: suite.related && {
      directory: path.join(root, suite.related.directory),
      files: suite.related.files.map((file) => path.join(root, file)),
    },
    filters: suite.filters,
    tags: suite.tags,
    args: suite.runnerArgs,
    askedArgs: suite.askedArgs,
    testTimeoutMs: suite.limits.testMs,
    coverage: suite.coverage,
    soleRunner: suite.invocations.length === 1,
  };
}

/** Only a program that is installed gets a shim, so a script that asks whether it is there gets the true answer. */
function installShims(
  source: string,
  bin: string,
  attachments: readonly Attachment[],
  isInstalled: (program: string) => unknown,
): void {
  const onWindows = process.platform === 'win32';
  const install = (shim: string, kind: 'wrapped' | 'restored'): void => {
    const programs = unique(attachments.flatMap((attachment) => attachment[kind] ?? []));
    for (const program of programs.filter(isInstalled)) {
      const file = path.join(bin, onWindows ? `${program}.cmd` : program);
      copyFileSync(path.join(source, 'hooks', 'shims', shim), file);
      chmodSync(file, 0o755);
    }
  };
  mkdirSync(bin);
  writeFileSync(path.join(bin, 'node-path'), `${process.execPath}${onWindows ? '\r\n' : '\n'}`);
  install(onWindows ? 'wrap.cmd' : 'wrap.sh', 'wrapped');
  // A batch file would parse the arguments of every call a second time.
  if (!onWindows) install('restore.sh', 'restored');
}

/** Hooks that are not written for Node lie in one folder for their language, where they import each other by name. */
function copyLanguageHooks({ language }: Framework, folder: string, source: string, hooksDirectory: string): void {
  const target = path.join(hooksDirectory, folder);
  if (existsSync(target)) return;
  const ids = FRAMEWORKS.filter((other) => other.language === language).map(({ id }) => id);
  const hooks = unique([folder, ...ids]).map((name) => path.join(source, name, 'hook'));
  for (const hook of hooks.filter(existsSync)) copyFolder(hook, target);
}

export function prepareLaunch(
  directory: string,
  suite: Suite,
  { env, installation, repository }: RunContext,
): SuiteLaunch {
  const hooksSource = path.join(installation, 'frameworks');
  // Under this name, tools load the hooks as they are and leave them out of coverage.
  const hooksDirectory = path.join(directory, 'node_modules');
  const eventsDirectory = path.join(directory, 'events');
  const settings: HookSettings = { hooksSource, eventsDirectory, ...settingsOf(suite, repository.root) };
  copyFolder(path.join(hooksSource, 'hooks', 'entries'), hooksDirectory);
  mkdirSync(eventsDirectory);
  writeFileSync(path.join(hooksDirectory, 'settings.json'), JSON.stringify(settings));

  // There is no telling what a script calls, so it gets the hooks of every language that the repository has.
  const project = new Project(repository, suite.directory);
  const isOurCommand = suite.origin === 'detected';
  const hasOpaqueStep = suite.work?.some(({ words }) => !isHousekeeping(words)) ?? false;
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
      mayBeCalled: invocations.length > 0 || (hasOpaqueStep && project.files().some(framework.isTestFile)),
    });
    if (attachment.folder) copyLanguageHooks(framework, attachment.folder, hooksSource, hooksDirectory);
    return attachment;
  });
  for (const [file, text] of attachments.flatMap(({ files = {} }) => Object.entries(files))) writeFileSync(file, text);
  const bin = path.join(hooksDirectory, 'bin');
  // What an image has installed shows only inside it.
  installShims(hooksSource, bin, attachments, (program) => suite.container ?? findOnPath(program, env));
  if (suite.container)
    copyFileSync(path.join(hooksSource, 'hooks', 'shims', 'fit-shims.sh'), path.join(hooksDirectory, 'fit-shims.sh'));
  const PATH = [bin, env.PATH].filter(Boolean).join(path.delimiter);
  return {
    directory,
    eventsDirectory,
    env: Object.assign({ PATH }, ...attachments.map((attachment) => attachment.env)),
    command: `${suite.command} ${shellLine(attachments.flatMap(({ words = [] }) => words))}`.trimEnd(),
    writesUsualReports: attachments.some(({ writesUsualReports }) => writesUsualReports),
    fallbackReports: attachments.flatMap(({ fallbackReports = [] }) => fallbackReports),
  };
}
