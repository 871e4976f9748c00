import { spawn } from 'node:child_process';
import path from 'node:path';
import { flagValues, hasFlag, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { ask, exitOf } from '../../hooks/programs.cjs';
import { escapeRegExp, isInside, realPath, titlesOf } from '../../hooks/selection.cjs';
import { isNarrowed, outputPath, selectsFiles, settings } from '../../hooks/settings.cjs';
import { chosenFiles } from '../../hooks/shard.cjs';

const NO_TESTS_RAN = 79;
const SWITCH =
  /^--(no-[\w-]+|(branch-|merge-)?coverage|fail-fast|run-skipped|update-goldens|chain-stack-traces|ignore-timeouts|verbose-trace|color|pub|wasm)$/;

/** A pattern takes no flags, so each letter is given in both cases. */
const inAnyCase = (text: string): string =>
  escapeRegExp(text).replace(/\p{L}/gu, (letter) => `(?:${letter.toLowerCase()}|${letter.toUpperCase()})`);

/** Each of these narrows what the project's own flags select. */
function selectionFlags(): string[] {
  const { filters, tags } = settings;
  return [
    ...(filters.length > 0 ? ['--name', filters.map((filter) => inAnyCase(titlesOf(filter).join(' '))).join('|')] : []),
    ...(tags.length > 0 ? ['--tags', tags.join(' || ')] : []),
  ];
}

function coverageFlags(program: string, words: readonly string[], events: EventStream): string[] {
  const isFlutter = program === 'flutter';
  const own =
    flagValues(words, '--coverage-path')[0] ??
    (isFlutter && hasFlag(words, '--coverage') ? 'coverage/lcov.info' : undefined);
  if (settings.coverage === 'off' || (!own && settings.coverage === 'auto')) return [];
  if (!own && !isFlutter && !ask(program, ['test', '--help'])?.includes('--coverage-path')) {
    events.write({ event: 'coverage-tool-missing', tool: 'test 1.27' });
    return [];
  }
  const report = own ? path.resolve(own) : outputPath('.lcov');
  events.write({ event: 'report', holds: 'coverage', path: report });
  return [
    ...(isFlutter && !hasFlag(words, '--coverage') ? ['--coverage'] : []),
    ...(own ? [] : [`--coverage-path=${report}`]),
  ];
}

/** The words with the chosen files in place of their paths. Undefined if none of those is in this package. */
function withChosenFiles(words: readonly string[]): string[] | undefined {
  if (!selectsFiles) return [...words];
  const [paths, flags] = splitOperands(words, SWITCH);
  const scope = settings.files.length > 0 ? ['.'] : paths.length > 0 ? paths : ['test'];
  const files = chosenFiles((name) => name.endsWith('_test.dart')).filter((file) =>
    scope.some((folder) => isInside(folder, realPath(file))),
  );
  return files.length > 0 ? [...files.map((file) => path.relative('.', file)), ...flags] : undefined;
}

/** Runs `dart test` or `flutter test` with a second reporter, which writes its events to a file as they happen. */
export function runTests(program: 'dart' | 'flutter', [subcommand, ...given]: readonly string[]): boolean {
  if (subcommand !== 'test' || hasFlag(given, '--help', '-h', '--version', '--machine')) return false;
  const events = new EventStream(program);
  let words = withChosenFiles([...given, ...settings.args]);
  if (!words) {
    events.end();
    return true;
  }
  if (settings.testTimeoutMs) words = [...withoutOptions(words, '--timeout'), `--timeout=${settings.testTimeoutMs}ms`];
  // There is room for one file reporter, so where the project has another kind, ours takes its place.
  const own = flagValues(words, '--file-reporter')
    .find((reporter) => reporter.startsWith('json:'))
    ?.slice('json:'.length);
  const report = path.resolve(own ?? outputPath('.jsonl'));
  events.write({ event: 'report', holds: 'results', path: report });
  const args = [
    ...withoutOptions(words, '--file-reporter'),
    ...selectionFlags(),
    ...coverageFlags(program, words, events),
    `--file-reporter=json:${report}`,
  ];
  void exitOf(start(program, ['test', ...args])).then((code) => {
    events.end();
    process.exitCode = code === NO_TESTS_RAN && (isNarrowed || selectsFiles) ? 0 : code;
  });
  return true;
}

/** On Windows, Flutter and the Dart that comes with it are batch files, which only a shell can start. */
function start(program: string, args: readonly string[]): ReturnType<typeof spawn> {
  const needsShell = process.platform === 'win32';
  return spawn(program, needsShell ? args.map((word) => `"${word.replaceAll('"', '""')}"`) : args, {
    stdio: 'inherit',
    shell: needsShell,
  });
}
