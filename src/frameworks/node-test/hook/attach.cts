import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { flagValues, hasFlag, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { announce, EventStream } from '../../hooks/events.cjs';
import { becomeProgram } from '../../hooks/programs.cjs';
import { filesWithin, isRequested, namePattern, titlesOf } from '../../hooks/selection.cjs';
import { detach, isPartial, outputPath, selectsFiles, settings } from '../../hooks/settings.cjs';
import { handOverMinimum } from '../../hooks/shard.cjs';
import { isLong, LIST_ENDING, withListsRead, writeList } from '../../hooks/word-list.cjs';
import { discover } from './discover.cjs';
import { LIMITS_EACH_TEST, MATCHES_FULL_NAMES, REPORTS_PLACES, TAKES_GLOBS } from './version.cjs';

/** Node wants a destination for every reporter once there are two. */
function reporterFlags(flags: readonly string[]): string[] {
  const report = REPORTS_PLACES ? undefined : outputPath('.tap');
  if (report) {
    const events = new EventStream('node-test');
    events.builtInReport(report, namePattern());
    process.on('exit', () => events.end());
  }
  const all = [...(process.env.NODE_OPTIONS ?? '').split(/\s+/), ...flags];
  const [reporters, destinations] = [
    flagValues(all, '--test-reporter'),
    flagValues(all, '--test-reporter-destination'),
  ];
  return [
    ...(reporters.length === 0 ? ['--test-reporter=spec'] : []),
    ...(destinations.length === 0 ? ['--test-reporter-destination=stdout'] : []),
    `--test-reporter=${report ? 'tap' : pathToFileURL(path.join(__dirname, 'reporter.cjs'))}`,
    `--test-reporter-destination=${report ?? 'stderr'}`,
  ];
}

function chosenAmong(patterns: readonly string[]): string[] {
  const files = settings.files.length > 0 ? filesWithin(patterns) : discover(patterns, process.execArgv);
  return files
    .filter(isRequested)
    .map((file) => path.relative('.', file))
    .map((file) => (TAKES_GLOBS ? file.replace(/[[*?{(]/g, '[$&]') : file));
}

const TAKES_A_VALUE =
  /^(?!--(test|test-only|test-force-exit|test-update-snapshots|enable-\S+|no-\S+|experimental-(?!loader|config|test-isolation|default)\S+)$)-[^=]*$/;

/** Node has read its flags by now, so it is started again with ours. */
export function attach(): void {
  detach();
  let flags = withoutSwitches([...process.execArgv, ...settings.args], '--watch');
  const filters = settings.filters.map((filter) => (MATCHES_FULL_NAMES ? filter : (titlesOf(filter).at(-1) ?? '')));
  const pattern = namePattern(flagValues(flags, '--test-name-pattern').join('|'), { filters });
  if (pattern) flags = [...withoutOptions(flags, '--test-name-pattern'), `--test-name-pattern=${pattern}`];
  if (settings.testTimeoutMs && LIMITS_EACH_TEST)
    flags.push(`--test-timeout=${settings.testTimeoutMs}`, '--test-force-exit');
  if (settings.coverage === 'on') flags.push('--experimental-test-coverage');
  if (hasFlag(flags, '--test-only')) announce({ event: 'only' });
  if (isPartial) {
    handOverMinimum((metric) => flagValues(flags, `--test-coverage-${metric}`)[0]);
    flags = withoutOptions(flags, '--test-coverage-lines', '--test-coverage-branches', '--test-coverage-functions');
  }
  const given = withListsRead(process.argv.slice(1));
  const paths = selectsFiles ? chosenAmong(given) : given;
  if (selectsFiles && paths.length === 0) {
    new EventStream('node-test').end();
    process.exit(0);
  }
  const ours = ['--require', path.join(__dirname, 'exit-guard.cjs'), ...reporterFlags(flags)];
  const list = isLong(paths) && writeList(outputPath(LIST_ENDING), paths);
  if (list) ours.push('--require', path.join(__dirname, 'listed.cjs'));
  // `args` may bring paths, and Node takes a flag after a path for another path.
  const firstPath = flags.findIndex(
    (word, index) => !word.startsWith('-') && !TAKES_A_VALUE.test(flags[index - 1] ?? ''),
  );
  flags.splice(firstPath < 0 ? flags.length : firstPath, 0, ...ours);
  becomeProgram(process.execPath, [...flags, ...(list ? [list] : paths)]);
}
