import path from 'node:path';
import type { ReportedTest } from '../model/reported-test.js';
import { toPosix } from '../support/paths.js';
import type { AttachContext, Attachment, Framework } from './framework.js';
import type { Project } from './project.js';
import { after, wordsFrom } from './words.js';

/** Each list that is not empty must be met by one of its items. Files are relative to the project. */
export type Selection = Record<'files' | 'filters' | 'tags', string[]>;

/** A framework without a hook: its command line takes the selection, and its own report gives the results. */
interface Declaration extends Omit<Framework, 'recognise' | 'detect' | 'attach' | 'shards' | 'reruns'> {
  /** A call of one of these programs runs tests if an argument fits `needs`, and none fits `unless`. */
  call: { programs: string[]; needs?: RegExp; unless?: RegExp };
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
  /** The words after `program` that run one test. */
  rerun(test: ReportedTest, file: string | undefined): string[];
}

function attach({ report, select, allowNone, skip }: Declaration, context: AttachContext): Attachment {
  const { project, selection, suite, eventsDirectory } = context;
  const [reportFile, listFile] = [path.join(eventsDirectory, 'report'), path.join(eventsDirectory, 'skipped.txt')];
  const { owners = {}, index } = suite.split ?? {};
  const list = suite.split && skip?.list(Object.keys(owners).filter((unit) => owners[unit] !== index));
  const files = selection.files.map((file) => toPosix(path.relative(project.absolute('.'), file)));
  const narrowing = wordsFrom(list !== undefined && skip?.args(listFile), select({ ...selection, files }));
  return {
    words: wordsFrom(report !== 'usual' && report(reportFile), narrowing.length > 0 && allowNone, narrowing),
    fallbackReports: report === 'usual' ? [] : [reportFile],
    writesUsualReports: true,
    files: list === undefined ? undefined : { [listFile]: list },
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
    // Words added to a script would reach only its last command.
    attach: (context) => (context.isOurCommand ? attach(declaration, context) : {}),
    shards: skip && { unitOf: skip.unitOf, needsOurCommand: true },
    reruns: { command: (test, file, project) => [...program(project), ...declaration.rerun(test, file)] },
  };
}
