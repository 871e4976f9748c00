import { Checks } from '../../hooks/checks.cjs';
import { describeThrown } from '../../hooks/errors.cjs';
import { isRequested, namePattern } from '../../hooks/selection.cjs';
import { isPartial, selectsFiles, settings } from '../../hooks/settings.cjs';
import { Recorder } from '../../javascript/hook/recorder.cjs';
import { declarationsIn } from '../../javascript/hook/source.cjs';
import { reporterFor } from './reporter.cjs';

interface Configuration {
  specFilter?(spec: { getFullName(): string }): boolean;
  stopOnSpecFailure?: boolean;
  failFast?: boolean;
}

interface Env {
  addReporter(reporter: object): void;
  configuration?(): Configuration;
  configure(changes: Configuration): void;
  topSuite(): { children: { id: string }[] };
}

/** The parallel runner has no `env`, since its workers load the files. */
interface Runner {
  env?: Env;
  specFiles: string[];
  addReporter(reporter: object): void;
  loadSpecs(): Promise<void> | undefined;
  execute(...args: unknown[]): Promise<unknown> | undefined;
}

const checks = new Checks('Jasmine');
let isRunning = false;

/** A file without tests may set up globals. */
function servesOthers(file: string): boolean {
  const { hasTests = true } = declarationsIn(file) ?? {};
  return !hasTests;
}

function narrow(env: Env, { events }: Recorder): void {
  const [pattern, { specFilter, stopOnSpecFailure, failFast } = {}] = [namePattern(), env.configuration?.()];
  if (stopOnSpecFailure || failFast) events.write({ event: 'stops-early' });
  if (pattern && checks.has(env, 'configure', 'verdict'))
    env.configure({ specFilter: (spec) => specFilter?.(spec) !== false && pattern.test(spec.getFullName()) });
}

/** Helpers often clear the reporters, so ours is added once every file has loaded. Before version 4, loading may not wait. */
function loadingInto(runner: Runner, env: Env, recorder: Recorder) {
  return (load: Runner['loadSpecs']): Runner['loadSpecs'] =>
    () => {
      const all = runner.specFiles;
      const named = settings.soleRunner && !all.some(isRequested) ? settings.files : [];
      if (selectsFiles && named.length === 0 && !all.some(isRequested)) {
        recorder.events.end();
        process.exit(0);
      }
      const files = [...all.filter((file) => isRequested(file) || servesOthers(file)), ...named];
      const fileOf = new Map<string, string>();
      function loadFrom(index: number): Promise<void> | undefined {
        for (const { id } of env.topSuite().children) if (!fileOf.has(id)) fileOf.set(id, files[index - 1] ?? '');
        runner.specFiles = index < files.length ? files.slice(index, index + 1) : files;
        if (index < files.length) return load.call(runner)?.then(() => loadFrom(index + 1)) ?? loadFrom(index + 1);
        narrow(env, recorder);
        env.addReporter(reporterFor(recorder, fileOf));
        return undefined;
      }
      return loadFrom(0);
    };
}

const recording = (execute: Runner['execute']): Runner['execute'] =>
  function (this: Runner, ...args) {
    // A runner that a test starts is that test's subject.
    const recorder = isRunning ? undefined : Recorder.of('jasmine');
    if (!recorder) return execute.apply(this, args);
    isRunning = true;
    if (this.env) checks.patch(this, 'loadSpecs', 'verdict', loadingInto(this, this.env, recorder));
    else if (isPartial) checks.missing('way to choose tests in its parallel runner', 'verdict');
    else this.addReporter(reporterFor(recorder, new Map()));
    const failed = (thrown: unknown): never => {
      recorder.events.error(recorder.events.hasResults ? 'unhandled' : 'load', describeThrown(thrown));
      recorder.events.end();
      throw thrown;
    };
    try {
      return execute
        .apply(this, args)
        ?.catch(failed)
        .finally(() => {
          isRunning = false;
        });
    } catch (thrown) {
      return failed(thrown);
    }
  };

export function attach(runner: { prototype?: Runner }): void {
  checks.patch(runner.prototype, 'execute', 'verdict', recording);
}
