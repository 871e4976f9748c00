import type { ReportedTest } from '../../model/reported-test.js';
import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';
import { parseDecimal } from './fields.js';
import { groupFailure, risky } from './run-errors.js';

const KEPT_OUTPUT = 16_000;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r' };

/** PHPUnit logs a risky test as failed. Whether it counts as that is for its exit code to say. */
const RISKY =
  /^(This test (did not perform any|printed output|executed code that|does not (have|define) a|is annotated with)|Test code or tested code did not)/;
/** PHPUnit 9 logs this as plain text inside a test that it has not run. */
const NOT_RUN = /^This test depends on ".*" which does not exist\.$/;
const NEEDS = /^This test depends on "\\?(.*?)(?:::class)?" to pass/;

const unescaped = (value: string): string => value.replace(/\|(.)/g, (_, mark: string) => ESCAPES[mark] ?? mark);

function fieldsOf(text: string): Record<string, string | undefined> {
  const pairs = [...text.matchAll(/ (\w+)='((?:[^'|]+|\|.)*)(?:'|$)/g)];
  return Object.fromEntries(pairs.map(([, name, value = '']) => [name, unescaped(value)]));
}

/** What a test has printed comes between its failure and its end. PHPUnit 9 writes it as it is. */
function addOutput(running: Iterable<ReportedTest>, line: string): void {
  for (const { status, error } of running) {
    if (status !== 'failed' || !error) continue;
    error.output = `${error.output ?? ''}${line}\n`;
    if (error.output.length > 4 * KEPT_OUTPUT) error.output = error.output.slice(-KEPT_OUTPUT);
  }
}

/** PHPUnit's one log that is written as the tests run. */
export const teamcity: LineFormat = {
  name: 'TeamCity service messages',
  signature: /^##teamcity\[test/m,
  reader({ results }) {
    const running = new Map<string | undefined, ReportedTest>();
    /** Classes and methods, as a test names what it depends on. */
    const failed = new Set<string>();
    const suites: Partial<Record<'name' | 'file' | 'className', string>>[] = [];
    let lastClosed: string | undefined;
    return {
      line(text) {
        const kind = /^##teamcity\[(\w+) /.exec(text)?.[1];
        if (NOT_RUN.test(text))
          for (const test of running.values()) Object.assign(test, { status: 'skipped', error: { message: text } });
        if (!kind) return addOutput(running.values(), text);
        const { name, locationHint = '', message = '', details, expected, actual, duration, out } = fieldsOf(text);
        if (kind === 'testStdOut') return addOutput(running.values(), out ?? '');
        const [, ownFile, ownClass] = /^php_qn:\/\/(.+?)::\\(.+?)(::|$)/.exec(locationHint) ?? [];
        // From version 10, a test that ends in its set-up never starts, and only its suite tells its class.
        const { file, className } = locationHint ? { file: ownFile, className: ownClass } : (suites.at(-1) ?? {});
        const known = running.get(name);
        const titles = className && className !== name ? [className, name ?? ''] : [name ?? ''];
        const test: ReportedTest = known ?? { titles, status: 'passed', file, className };
        if (kind === 'testSuiteStarted') suites.push({ name, file, className });
        else if (kind === 'testSuiteFinished') {
          // A class that fails to set up is closed twice.
          if (name !== lastClosed || name === suites.at(-1)?.name) lastClosed = suites.pop()?.name;
        } else if (kind === 'testStarted') running.set(name, test);
        else if (kind === 'testFailed' && !known && name === className)
          results.problem({ ...groupFailure(name, { message, stack: details }), file_path: file });
        else if (kind === 'testFailed' && RISKY.test(message)) results.problem(risky(name, message, test.file));
        else if (kind === 'testIgnored' || kind === 'testFailed') {
          test.status = kind === 'testFailed' ? 'failed' : 'skipped';
          test.error = { message, stack: details, expected, received: actual };
          if (kind === 'testFailed')
            failed.add(`${test.className}`).add(`${test.className}::${name?.split(' with data set ')[0]}`);
          const needed = NEEDS.exec(message)?.[1];
          if (needed && failed.has(needed)) results.inexcusable?.(`"${name}" depends on ${needed}, and did not run`);
          if (message.includes('skipped because of an error in hook method'))
            results.inexcusable?.(`the set-up of ${test.className} has failed`);
          if (!known) results.test(test);
        } else if (kind === 'testFinished' && running.delete(name)) {
          // It stands for something that is no test, such as a class without any.
          if (test.className === 'PHPUnit\\Framework\\WarningTestCase') return;
          test.durationMs = parseDecimal(duration);
          results.duration(test.durationMs ?? 0);
          results.test(test);
        }
      },
      end(unterminated) {
        for (const test of running.values()) results.test({ ...test, status: 'failed', unfinished: true });
        const endsInMessage = unterminated?.startsWith('##teamcity[') && !unterminated.trimEnd().endsWith(']');
        if (running.size > 0 || suites.length > 0 || endsInMessage) throw new BrokenReport(CUT_SHORT);
      },
    };
  },
};
