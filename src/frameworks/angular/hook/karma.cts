import { readFileSync } from 'node:fs';
import { Checks } from '../../hooks/checks.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import { announce, EventStream } from '../../hooks/events.cjs';
import { isFilteredOut, namePattern } from '../../hooks/selection.cjs';
import { isNarrowed, outputPath, settings } from '../../hooks/settings.cjs';
import { findInProject } from '../../javascript/hook/packages.cjs';

interface Config {
  frameworks?: string[];
  plugins?: unknown[];
  reporters?: string[];
  failOnEmptyTestSuite?: boolean;
  client: { args?: string[]; jasmine?: Record<string, unknown> };
  coverageReporter?: { type?: string; reporters?: object[] };
}

interface Result {
  suite: string[];
  description: string;
  success: boolean;
  skipped: boolean;
  /** Left out by `fit`, `fdescribe` or a pattern. */
  disabled?: boolean;
  log: string[];
  time?: number;
}

const checks = new Checks('Karma');
const requested = settings.files.map((file) => ({ file, source: readFileSync(file, 'utf8') }));

/** Karma does not know a test's file. Among the files that were asked for, it is the one that spells out its titles. */
const requestedFileOf = (titles: readonly string[]): string | undefined =>
  requested.find(({ source }) => requested.length === 1 || titles.every((title) => source.includes(title)))?.file;

/** `formatError` applies the source maps. */
function createReporter(formatError: (text: unknown) => string, watchesForOnly: boolean): object {
  const events = new EventStream('angular');
  let saidOnly = false;
  return {
    onSpecComplete(_browser: unknown, result: Result): void {
      const { suite, description, success, skipped, log, time } = result;
      const titles = [...suite, description];
      if (skipped && watchesForOnly && !saidOnly && checks.has(result, 'disabled', 'verdict') && result.disabled) {
        saidOnly = true;
        events.write({ event: 'only' });
      }
      if (skipped && isFilteredOut(titles)) return;
      const status = skipped ? 'skipped' : success ? 'passed' : 'failed';
      const error = log.length > 0 ? splitStack(formatError(log[0])) : undefined;
      events.finish(undefined, { titles, status, durationMs: time, error, file: requestedFileOf(titles) });
    },
    onBrowserError(_browser: unknown, error: { message?: unknown } | string): void {
      const text = formatError(typeof error === 'string' ? error : (error.message ?? error));
      events.error(/Disconnected|full page reload/.test(text) ? 'aborted' : 'unhandled', splitStack(text));
    },
    onRunComplete: (): void => events.end(),
  };
}

function configure(config: Config): void {
  const { args = [] } = config.client;
  const hasOwnPattern = args.some((word) => word.startsWith('--grep'));
  const watchesForOnly = !isNarrowed && !hasOwnPattern && config.frameworks?.includes('jasmine') === true;
  const create = (formatError: (text: unknown) => string): object => createReporter(formatError, watchesForOnly);
  const factory = Object.assign(create, { $inject: ['formatError'] });
  config.plugins = [...(config.plugins ?? []), { 'reporter:test-runner': ['factory', factory] }];
  config.reporters = [...(config.reporters ?? []), 'test-runner'];
  if (isNarrowed || settings.shard) config.failOnEmptyTestSuite = false;
  const pattern = namePattern();
  if (pattern) config.client.args = ['--grep', String(pattern), ...args];
  if (settings.testTimeoutMs)
    config.client.jasmine = { ...config.client.jasmine, timeoutInterval: settings.testTimeoutMs };
  if (settings.coverage === 'off' || !config.reporters.includes('coverage')) return;
  const [dir, given = {}] = [outputPath('.coverage'), config.coverageReporter];
  const reporters = [...(given.reporters ?? [given]), { type: 'json', dir, subdir: '.', file: 'coverage.json' }];
  config.coverageReporter = { ...given, reporters };
  announce({ event: 'report', holds: 'coverage', path: `${dir}/coverage.json` });
}

/** Angular's builders finish Karma's configuration and then make a server of it. */
export function attachToKarma(): void {
  const entry = findInProject('karma');
  if (!entry) return;
  checks.patch(require(entry), 'Server', 'verdict', (Server: new (config: Config, done: unknown) => object) => {
    return class extends Server {
      constructor(config: Config, done: unknown) {
        configure(config);
        super(config, done);
      }
    };
  });
}
