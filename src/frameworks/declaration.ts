import path from 'node:path';
import type { ReportedTest } from '../model/reported-test.js';
import { unique } from '../support/collections.js';
import { relativeTo, toPosix } from '../support/paths.js';
import { longestLineOf } from '../support/programs.js';
import type { AttachContext, Attachment, Framework } from './framework.js';
import { type DeclaredCall, declarationFile, REPORT_PLACE } from './hooks/declared-protocol.cjs';
import type { Project } from './project.js';
import { after, wordsFrom } from './words.js';

/** Each list that is not empty must be met by one of its items. Files are relative to the project. */
export type Selection = Record<'files' | 'filters' | 'tags', string[]>;

/** A framework without a hook: its command line takes the selection, and its own report gives the results. */
interface Declaration extends Omit<Framework, 'recognise' | 'detect' | 'attach' | 'shards' | 'reruns'> {
  /** A call of one of these programs runs tests if an argument fits `needs`, and none fits `unless`. */
  call: {
    programs: string[];
    needs?: RegExp;
    unless?: RegExp;
    /** Scripts mostly call it by a path, past any wrapper, so there it is only read from its reports. */
    evadesPath?: true;
  };
  /** The words that start it in a project, which is a folder with one of the files of `about.evidence`. */
  program(project: Project): string[];
  /** The words after those that run every test. */
  args: string[];
  /** The words that ask for a report at this path. `usual` is for a runner that writes one unasked, where we look. */
  report: 'usual' | ((file: string) => string[]);
  select(selection: Selection): string[];
  /** The words for a narrowed run or a shard that keep it from failing where it finds no test. */
  allowNone?: string[];
  /** For shards: what a test file is given out as, and how a file that lists the units of other shards is passed. */
  skip?: { unitOf(file: string): string; list(units: string[]): string; args(listFile: string): string[] };
  /** For files that are too many for a command line: the text of a list of them, and how that is passed. */
  only?: { list(files: string[]): string; args(listFile: string): string[] };
  /** The words after `program` that run one test. */
  rerun(test: ReportedTest, file: string | undefined, args: string[]): string[];
}

/** The words that narrow a call to these files and to the rest of the selection, and the files that they name. */
function narrowing({ select, allowNone, skip }: Declaration, context: AttachContext, files: string[]) {
  const { selection, suite, eventsDirectory } = context;
  const listFile = path.join(eventsDirectory, 'skipped.txt');
  const { owners = {}, index } = suite.split ?? {};
  const list = suite.split && skip?.list(Object.keys(owners).filter((unit) => owners[unit] !== index));
  const words = wordsFrom(list !== undefined && skip?.args(listFile), select({ ...selection, files }));
  return {
    words: wordsFrom(words.length > 0 && allowNone, words),
    files: list === undefined ? undefined : { [listFile]: list },
  };
}

/** The same for files that do not fit on a command line, which on Windows may be that of a batch file. */
function listing({ only, select, allowNone }: Declaration, context: AttachContext, files: string[]) {
  const { selection, eventsDirectory } = context;
  const fits = select({ ...selection, files }).join(' ').length < longestLineOf('any.cmd') * 0.75;
  // A filter on the command line would overrule the list.
  if (fits || !only || selection.filters.length > 0) return undefined;
  const listFile = path.join(eventsDirectory, 'chosen.txt');
  return { words: wordsFrom(allowNone, only.args(listFile)), files: { [listFile]: only.list(files) } };
}

function onOurCommand(declaration: Declaration, context: AttachContext): Attachment {
  const { report } = declaration;
  const reportFile = path.join(context.eventsDirectory, 'report');
  const names = context.selection.files.map((file) => toPosix(path.relative(context.project.absolute('.'), file)));
  const listed = listing(declaration, context, names);
  const { words, files } = narrowing(declaration, context, listed ? [] : names);
  return {
    words: wordsFrom(report !== 'usual' && report(reportFile), words, listed?.words),
    fallbackReports: report === 'usual' ? [] : [reportFile],
    writesUsualReports: true,
    files: { ...files, ...listed?.files },
  };
}

/** Words added to a script would reach only its last command, so a wrapper on PATH adds them to each call. */
function behindScript(declaration: Declaration, context: AttachContext): Attachment {
  const { id, about, call, report } = declaration;
  const { project, selection, suite, hooksDirectory } = context;
  const folders = unique(['.', ...project.foldersWith(...about.evidence)]).map((name) => project.absolute(name));
  const filesByFolder = folders.map((folder) => {
    const names = selection.files.flatMap((file) => relativeTo(folder, file) ?? []);
    return [folder, names.length > 0 ? narrowing(declaration, context, names).words : null] as const;
  });
  const { words, files } = narrowing(declaration, context, selection.files);
  const declared: DeclaredCall = {
    id,
    needs: call.needs && [call.needs.source, call.needs.flags],
    unless: call.unless && [call.unless.source, call.unless.flags],
    report: report === 'usual' ? undefined : report(REPORT_PLACE),
    words,
    wordsByFolder: selection.files.length > 0 ? Object.fromEntries(filesByFolder) : {},
  };
  const written = call.programs.map((name) => [declarationFile(hooksDirectory, name), JSON.stringify(declared)]);
  return {
    wrapped: call.programs,
    writesUsualReports: report === 'usual' && suite.framework === id,
    files: { ...files, ...Object.fromEntries(written) },
  };
}

export function fromDeclaration(declaration: Declaration): Framework {
  const { about, isTestFile, call, program, skip } = declaration;
  return {
    ...declaration,
    recognise(words) {
      const args = after(words, ...call.programs);
      const has = (pattern: RegExp): boolean => args?.some((word) => pattern.test(word)) ?? false;
      return (!call.needs || has(call.needs)) && !(call.unless && has(call.unless)) ? args : undefined;
    },
    detect(project) {
      const file = project.first(...about.evidence);
      if (!file) return undefined;
      return project.files().some(isTestFile)
        ? { command: [...program(project), ...declaration.args], reason: `${file} is there, with test files` }
        : { dropped: `${file} is there, but no test file` };
    },
    attach(context) {
      if (context.isOurCommand) return onOurCommand(declaration, context);
      return call.evadesPath ? {} : behindScript(declaration, context);
    },
    shards: skip && { unitOf: skip.unitOf, needsOurCommand: call.evadesPath },
    reruns: { command: (test, file, project, args) => [...program(project), ...declaration.rerun(test, file, args)] },
  };
}
