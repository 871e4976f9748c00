import type { ReportedTest, TestStatus } from '../../model/reported-test.js';
import { asFields, asList, asNumber, asText, dig, type Fields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { lineNumber, splitError, statusOf } from './fields.js';

const recordsIn = (list: unknown): Fields[] => asList(list).map(asFields);
const withHooks = (record: Fields, inner: Fields[]): Fields[] => [
  ...recordsIn(record.before),
  ...inner,
  ...recordsIn(record.after),
];
const stepsOf = (element: Fields): Fields[] =>
  withHooks(
    element,
    recordsIn(element.steps).flatMap((step) => withHooks(step, [step])),
  );

/** Behave gives a `location` in place of `uri` and `line`, and its times in seconds. */
const isBehave = (record: Fields): boolean => typeof record.location === 'string';
const lineOf = ({ line, location }: Fields): number | undefined =>
  lineNumber(line ?? asText(location)?.split(':').at(-1));

function outcomeOf(step: Fields): TestStatus {
  const word = dig(step, 'result', 'status');
  if (word === undefined && isBehave(step)) return 'skipped';
  // A pending step fails a run, except by the defaults of Ruby and Go.
  if (/^pending$/i.test(asText(word) ?? '') && !/\.(rb|go):\d+$/.test(asText(dig(step, 'match', 'location')) ?? ''))
    return 'failed';
  return statusOf(word);
}

function reasonOf(step: Fields): string {
  const { status, error_message: said } = asFields(step.result);
  const name = asText(step.name) ? `The step "${step.name}"` : 'A hook';
  return [said].flat().filter(asText).join('\n') || `${name} is ${asText(status) ?? 'without a result'}.`;
}

function testOf(feature: Fields, scenario: Fields, background: readonly Fields[]): ReportedTest {
  const steps = [...background, ...stepsOf(scenario)];
  const fault = steps.find((step) => outcomeOf(step) === 'failed');
  const hasRun = recordsIn(scenario.steps).length > 0 && steps.every((step) => outcomeOf(step) === 'passed');
  // Behave tells of a failed hook only in the scenario's own status.
  const hasFailed = fault !== undefined || (asText(scenario.status) && statusOf(scenario.status) === 'failed');
  const time = steps.reduce((sum, step) => sum + Math.max(0, asNumber(dig(step, 'result', 'duration')) ?? 0), 0);
  return {
    titles: [asText(feature.name) ?? '', asText(scenario.name) ?? ''].filter(Boolean),
    status: hasFailed ? 'failed' : hasRun ? 'passed' : 'skipped',
    durationMs: isBehave(scenario) ? time * 1000 : time / 1e6,
    file: asText(feature.uri ?? feature.location)?.replace(/^(classpath|file):(?!\/\/)|:\d+$/g, ''),
    line: (fault && lineOf(fault)) ?? lineOf(scenario),
    error: hasFailed ? splitError(fault ? reasonOf(fault) : 'It failed outside of its steps.') : undefined,
  };
}

/** Ruby's `--retry` writes a scenario again for each attempt. The rows of an outline differ in line or in steps. */
const identityOf = (scenario: Fields): string =>
  JSON.stringify([scenario.id, scenario.name, lineOf(scenario), recordsIn(scenario.steps).map(({ name }) => name)]);

function testsOf(feature: Fields): ReportedTest[] {
  const tests: ReportedTest[] = [];
  let [background, previous]: [Fields[], Fields] = [[], {}];
  for (const element of recordsIn(feature.elements)) {
    // A background is written again before each scenario, with the results that it had there.
    if (element.type === 'background') background = isBehave(element) ? [] : stepsOf(element);
    if (element.type === 'background' || element.type === 'scenario_outline') continue;
    const [test, last] = [testOf(feature, element, background), tests.at(-1)];
    const isRetry = last?.status === 'failed' && lineOf(element) && identityOf(element) === identityOf(previous);
    if (!isRetry) tests.push(test);
    else if (test.status === 'passed') Object.assign(last, { status: 'passed', flaky: true });
    [background, previous] = [[], element];
  }
  return tests;
}

export const cucumberJson: JsonFormat = {
  name: 'Cucumber JSON',
  reader: ({ results }) => ({
    take(path, feature) {
      if (path.length > 1 || path[0] !== '*') return false;
      const hasSteps = recordsIn(feature.elements).some(({ steps }) => Array.isArray(steps));
      if (!hasSteps && !('keyword' in feature && ('uri' in feature || isBehave(feature)))) return false;
      for (const test of testsOf(feature)) {
        results.test(test);
        results.duration(test.durationMs ?? 0);
      }
      return true;
    },
  }),
};
