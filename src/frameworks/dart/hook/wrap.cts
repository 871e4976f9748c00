import path from 'node:path';
import { flagValues, hasFlag, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { ask, exitOf, startProgram } from '../../hooks/programs.cjs';
import { chosenFiles, escapeRegExp, isInside, realPath, titlesOf } from '../../hooks/selection.cjs';
import { isPartial, outputPath, selectsFiles, settings } from '../../hooks/settings.cjs';
import { inTurns } from '../../hooks/turns.cjs';
import { splitCall } from './call.cjs';

const NO_TESTS_RAN = 79;
const SWITCH =
  /^(-[a-zA-Z].+|--(no-[\w-]+|(branch|merge)-coverage|fail-fast|run-skipped|update-goldens|chain-stack-traces|ignore-timeouts|(verbose|js)-trace|color|pub|wasm|debug|pause-after-load|test-assets|track-widget-creation|enable-impeller))$/;
/** Dart's `--coverage` takes a folder. */
const FLUTTERS_SWITCH = new RegExp(`${SWITCH.source}|^--coverage$`);

/** The program, and its words up to the runner's own. */
type Call = { program: string; start: string[]; isFlutter: boolean };

/** A pattern takes no flags, so each letter is given in both cases. */
const inAnyCase = (text: string): string =>
  escapeRegExp(text).replace(/\p{L}/gu, (letter) => `(?:${letter.toLowerCase()}|${letter.toUpperCase()})`);

function coverageFlags({ program, start, isFlutter }: Call, words: readonly string[], events: EventStream): string[] {
  const isOn = hasFlag(words, '--coverage');
  const own = flagValues(words, '--coverage-path')[0] ?? (isFlutter && isOn ? 'coverage/lcov.info' : undefined);
  if (settings.coverage === 'off' || (!own && settings.coverage === 'auto')) return [];
  if (!own && !isFlutter && !ask(program, [...start, '--help'])?.includes('--coverage-path')) {
    events.write({ event: 'coverage-tool-missing', tool: 'test 1.27' });
    return [];
  }
  const report = own ? path.resolve(own) : outputPath('.lcov');
  events.write({ event: 'report', holds: 'coverage', path: report });
  return [...(isFlutter && !isOn ? ['--coverage'] : []), ...(own ? [] : [`--coverage-path=${report}`])];
}

/** The chosen files, which take the place of any paths, and the other words. Undefined if none of those is in this package. */
function withChosenFiles({ isFlutter }: Call, words: readonly string[]): [string[], string[]] | undefined {
  if (!selectsFiles) return [[], [...words]];
  const [paths, flags] = splitOperands(words, isFlutter ? FLUTTERS_SWITCH : SWITCH);
  const scope = settings.files.length > 0 ? ['.'] : paths.length > 0 ? paths : ['test'];
  const files = chosenFiles(/_test\.dart$/).filter((file) => scope.some((folder) => isInside(folder, realPath(file))));
  return files.length > 0 ? [files.map((file) => path.relative('.', file)), flags] : undefined;
}

/** Runs `dart test` or `flutter test` with a second reporter, which writes its events to a file as they happen. */
async function runTests(call: Call, given: readonly string[]): Promise<number> {
  const { program, start } = call;
  const events = new EventStream(program);
  let words = given;
  if (settings.testTimeoutMs) words = [...withoutOptions(words, '--timeout'), `--timeout=${settings.testTimeoutMs}ms`];
  // There is room for one file reporter, so where the project has another kind, ours takes its place.
  const own = flagValues(words, '--file-reporter').find((reporter) => reporter.startsWith('json:'));
  const report = path.resolve(own?.slice('json:'.length) ?? outputPath('.jsonl'));
  events.write({ event: 'report', holds: 'results', path: report });
  const args = [...start, ...withoutOptions(words, '--file-reporter')];
  // Each of these narrows what the project's own flags select.
  const { filters, tags } = settings;
  if (filters.length > 0) args.push('--name', filters.map((filter) => inAnyCase(titlesOf(filter).join(' '))).join('|'));
  if (tags.length > 0) args.push('--tags', tags.join(' || '));
  args.push(...coverageFlags(call, words, events), `--file-reporter=json:${report}`);
  const code = await exitOf(startProgram(program, args, { stdio: 'inherit' }));
  events.end();
  return code === NO_TESTS_RAN && isPartial ? 0 : code;
}

/** A later turn must not write over the reports of the first. */
function withNewReports({ isFlutter }: Call, flags: readonly string[]): string[] {
  const measures = hasFlag(flags, '--coverage-path') || (isFlutter && hasFlag(flags, '--coverage'));
  const others = withoutOptions(flags, '--file-reporter', '--coverage-path');
  return measures ? [...others, `--coverage-path=${outputPath('.lcov')}`] : others;
}

export function wrap(all: string[], program: string): boolean {
  const [start, given = []] = splitCall(all) ?? [];
  if (!start || hasFlag(all, '--help', '-h', '--version', '--machine')) return false;
  const call = { program, start, isFlutter: program === 'flutter' && !start.includes('run') };
  const [files, flags = []] = withChosenFiles(call, [...given, ...settings.args]) ?? [];
  if (!files) new EventStream(program).end();
  else
    void inTurns(program, files, (part, isFirst) =>
      runTests(call, [...part, ...(isFirst ? flags : withNewReports(call, flags))]),
    );
  return true;
}
