import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { runReadingLines, show } from '../../hooks/lines.cjs';
import { ask, becomeProgram } from '../../hooks/programs.cjs';
import { isNarrowed, outputPath, settings } from '../../hooks/settings.cjs';
import { narrow, pathsAndFlags } from './select.cjs';
import { BatsStream } from './stream.cjs';

const FOCUS = /only contains tests tagged `bats:focus`/;

/** Leaves the tests the environment that they would have without us, and gives the Bats that was called. */
function takeProgram(): string {
  const { TEST_RUNNER_BATS: program = 'bats', TEST_RUNNER_BASH_ENV: own } = process.env;
  for (const name of ['TEST_RUNNER_BATS', 'TEST_RUNNER_BASH_ENV']) delete process.env[name];
  if (process.env.BASH_ENV?.endsWith('/node_modules/bash-env.sh')) delete process.env.BASH_ENV;
  if (own) process.env.BASH_ENV = own;
  return program;
}

/** Bats has room for a formatter and a report formatter. We take one that the project does not need. */
async function run(program: string, words: readonly string[], events: EventStream): Promise<number> {
  const formatter = flagValues(words, '-F', '--formatter').at(-1) ?? process.env.BATS_FORMATTER ?? 'tap';
  const ownReport = flagValues(words, '--report-formatter').at(-1);
  const isLive = ['tap', 'pretty'].includes(formatter);
  const [first, second] = pathsAndFlags(words)[0];
  const stream = new BatsStream(events, isLive, !second && first?.endsWith('.bats') ? path.resolve(first) : undefined);
  let [isFocused, hasFailedToLoad] = [false, false];
  const start = (args: readonly string[], onLine: (line: string) => void): Promise<number> =>
    runReadingLines(program, args, onLine, (line) => {
      isFocused ||= FOCUS.test(line);
      // A newer Bats loads all files first, and tells of a failure in that on standard error.
      hasFailedToLoad ||= line === 'not ok 1 bats-gather-tests';
      if (hasFailedToLoad) stream.read(line);
    });
  let code: number;
  if (isLive) {
    // An old Bats has only plain TAP, which names no files.
    const ours = ask(program, ['--formatter', 'cat', '--version']) ? ['--formatter', 'cat'] : ['--tap'];
    const rest = withoutSwitches(withoutOptions(words, '-F', '--formatter'), '-p', '--pretty', '-t', '--tap');
    code = await start([...ours, ...rest], (line) => stream.read(line) && show(line));
  } else if (ownReport) {
    const name = process.env.BATS_REPORT_FILENAME ?? (ownReport === 'junit' ? 'report.xml' : 'report.tap');
    events.builtInReport(path.resolve(flagValues(words, '-o', '--output').at(-1) ?? '.', name));
    code = await start(words, show);
  } else {
    const folder = outputPath('');
    mkdirSync(folder);
    code = await start(
      ['--report-formatter', 'cat', '--output', folder, ...withoutOptions(words, '-o', '--output')],
      show,
    );
    const report = path.join(folder, process.env.BATS_REPORT_FILENAME ?? 'report.log');
    for (const line of existsSync(report) ? readFileSync(report, 'utf8').split('\n') : []) stream.read(line);
  }
  stream.end();
  if (isFocused) events.write({ event: 'only', file: stream.file });
  return code;
}

export function wrap(given: string[]): boolean {
  const program = takeProgram();
  const args = [...given, ...settings.args].flatMap((word) =>
    /^-[a-zA-Z]{2,}$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : word,
  );
  if (hasFlag(args, '-c', '--count', '-h', '--help', '-v', '--version')) becomeProgram(program, given);
  const events = new EventStream('bats');
  const words = narrow(args);
  if (!words) {
    events.end();
    return true;
  }
  if (settings.testTimeoutMs) process.env.BATS_TEST_TIMEOUT = String(Math.ceil(settings.testTimeoutMs / 1000));
  if (isNarrowed) process.env.BATS_NO_FAIL_FOCUS_RUN = '1';
  void run(program, words, events).then((code) => {
    events.end();
    process.exitCode = code;
  });
  return true;
}
