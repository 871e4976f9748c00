import { runError } from '../formats/results/run-errors.js';
import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Execution, lastLines, type Output, succeeded } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import { error, isError, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import type { RecordBuilder } from '../record/builder.js';
import { unique } from '../support/collections.js';

const COMPILER_ERROR = new RegExp(
  Object.values({
    typescript: /\berror TS\d+|\[ERROR\] (TS|NG)-?\d+: /,
    rust: /^error\[E\d+\]/,
    javacClangAndGcc: /\.(java|[ch](c|h|pp|xx)?|swift):\d+(:\d+)?: (fatal )?error:/,
    msvc: /\.[ch]\w*\([\d,]+\): (fatal )?error C\d/,
    cmakeAndMeson: /^CMake Error at |meson\.build:\d+:\d+: ERROR: /,
    go: /^\S+\.go:\d+:\d+: /,
    maven: /^\[ERROR\] \S.*\.java:\[\d+/,
    ruby: /\.rb:\d+: syntax error/,
    kotlin: /^e: \S.*\.kts?:/,
    elixir: /^\*\* \((Compile|Syntax|TokenMissing|MismatchedDelimiter)Error\) |^ {4,}error: undefined /,
    sbt: /^\[error\] (-- .*Error: )?\S+\.(scala|java):\d+:\d+/,
  })
    .map(({ source }) => source)
    .join('|'),
);

/** MSBuild's form: `origin(line,column): error CODE: text [project]`. */
const MSBUILD_ERROR =
  /^\s*(?:\d+>)?(\S.*?)(?:\((\d+)[\d,]*\))? ?: error ((?:CS|FS|BC|NU|MSB|NETSDK|CA|IDE|SA|S|xUnit|NUnit|TUnit|MSTEST)\d+): (.*?)(?: \[[^[\]]*proj\b[^[\]]*\])?$/;
const MOST_ERRORS = 20;

function msbuildError(text: string): Problem[] {
  const [, file, line, code = '', message] = MSBUILD_ERROR.exec(text) ?? [];
  if (!code) return [];
  const place = { file, line: Number(line) || undefined };
  // NETSDK1004 and 1005 are about the assets file, which a restore writes.
  if (/^(NU\d|NETSDK100[45])/.test(code))
    return [
      error(
        'restore-failed',
        `The restore failed: ${code}: ${message}`,
        'Check the package, its version and the feeds. No test of this suite ran.',
        place,
      ),
    ];
  if (/^(MSB|NETSDK)/.test(code))
    return [
      error(
        'build-failed',
        `The build failed: ${code}: ${message}`,
        'Fix the build. No test of this suite ran.',
        place,
      ),
    ];
  return [runError('compile', { message: `${code}: ${message}` }, place)];
}

/** The last lines of a failed build, or those from the compiler's first error on, if its notes have pushed that out. */
export function tellingLines(output: Output, count: number): string[] {
  const lines = lastLines(output, 250);
  const at = lines.findIndex((line) => COMPILER_ERROR.test(line));
  return at >= 0 && at < lines.length - count ? lines.slice(at, at + count) : lines.slice(-count);
}

/** The errors of a failed build, in what it has printed. */
export function compilerErrors(lines: readonly string[]): Problem[] {
  const fromMsbuild = unique(lines).flatMap(msbuildError).slice(0, MOST_ERRORS);
  const at = lines.findIndex((line) => COMPILER_ERROR.test(line));
  if (fromMsbuild.length > 0 || at < 0) return fromMsbuild;
  // Ruby names the place of the `require` first.
  return [
    runError('compile', {
      message: lines
        .slice(at, at + 40)
        .join('\n')
        .replace(/^\S+:\d+:in [`'][^']*': /, ''),
    }),
  ];
}

/** From version 10, PHPUnit catches what a file throws as it loads, and tells only its output. */
function phpunitLoadErrors(text: string): Problem[] {
  const [, message, file, line] =
    /^An error occurred inside PHPUnit\.\s+Message: +(.*)\nLocation: (.*):(\d+)$/m.exec(text) ?? [];
  const kind = message?.includes('syntax error') ? 'compile' : 'load';
  return message ? [runError(kind, { message }, { file, line: Number(line) })] : [];
}

/** Looks in the output of a failed suite for a cause that its reports do not give. */
export function diagnose(
  suite: Suite,
  { ending, output }: Execution,
  { problems, counts, failures }: RecordBuilder,
  repository: Repository,
): Problem[] {
  if (ending.kind !== 'exited' || ending.code === 0) return [];
  const lines = lastLines(output, 250);
  const notLoaded = problems.filter(({ code }) => code === 'load-error' || code === 'compile-error');
  // Once tests have run, their output may quote any error.
  const text = counts?.total
    ? notLoaded.map(({ details, message }) => details ?? message).join('\n')
    : lines.join('\n');
  const known = suite.invocations.flatMap(({ framework }) => frameworkNamed(framework) ?? []);
  const languages = unique((suite.origin === 'detected' ? known : FRAMEWORKS).map(({ language }) => language));
  const project = new Project(repository, suite.directory);
  const missing = languages.map((language) => language.missingDependencies?.(project, text)).find(Boolean);
  if (missing) return [missing];

  const isOurs = (problem: Problem): boolean =>
    isError(problem) && problem.code !== 'report-missing' && problem.code !== 'report-stale';
  return failures.length > 0 || problems.some(isOurs) ? [] : [...phpunitLoadErrors(text), ...compilerErrors(lines)];
}

/** Looks in the output of a failed suite for a cause besides its failed tests. */
export function secondCauseOf(
  { invocations, command, runnerArgs, directory: home }: Suite,
  { ending, output }: Execution,
  runners: readonly string[],
  repository: Repository,
): string | undefined {
  if (succeeded(ending)) return undefined;
  const text = lastLines(output, 250).join('\n');
  return unique([...runners, ...invocations.map(({ framework }) => framework)])
    .flatMap((id) => {
      const calls = invocations.filter(({ framework }) => framework === id);
      return (calls.length > 0 ? calls : [{ directory: home, args: [] }]).map(({ directory, args }) =>
        frameworkNamed(id)?.explains?.secondCause?.(
          text,
          [command, ...args, ...runnerArgs],
          new Project(repository, directory),
        ),
      );
    })
    .find(Boolean);
}
