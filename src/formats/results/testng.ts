import type { ReportedTest, ResultSink, TestError } from '../../model/reported-test.js';
import { detached } from '../../support/text.js';
import type { Attributes, XmlFormat, XmlReader } from '../format.js';
import { parseDecimal, statusOf } from './fields.js';
import { aborted, groupFailure } from './run-errors.js';

interface Method {
  attributes: Attributes;
  values: string[];
  error: TestError;
  exception?: string;
}

/** The attempts at a test are anywhere in its class, in any order. Of a larger class, only so many records wait. */
const MOST_HELD = 2000;
const HELD_TEXT = 8000;

class TestngReader implements XmlReader {
  private className = '';
  private method?: Method;
  private held: ReportedTest[] = [];
  /** Skipped records that may be failed attempts. Before version 7, none is marked as retried. */
  private readonly attempts = new Map<string, { test: ReportedTest; isRetried: boolean; isMatched?: boolean }[]>();
  private claimsFailure = false;
  private sawFailure = false;

  constructor(private readonly sink: ResultSink) {}

  open(name: string, attributes: Attributes): boolean {
    if (name === 'testng-results') this.claimsFailure = Number(attributes.failed) > 0;
    else if (name === 'suite') this.sink.duration(parseDecimal(attributes['duration-ms']) ?? 0);
    else if (name === 'class') this.className = attributes.name ?? '';
    else if (name === 'test-method') this.method = { attributes, values: [], error: { message: '' } };
    else if (name === 'exception' && this.method) this.method.exception = attributes.class ?? '';
    else if (name === 'value') return this.method !== undefined;
    return this.method?.exception !== undefined && (name === 'message' || name === 'full-stacktrace');
  }

  close(name: string, text: string): void {
    const { method } = this;
    const kept = (): string => detached(text.trim().slice(0, HELD_TEXT));
    if (name === 'class') this.closeClass();
    else if (!method) return;
    else if (name === 'value') method.values.push(kept().slice(0, 200));
    else if (name === 'message') method.error.message = kept();
    else if (name === 'full-stacktrace') method.error.stack = kept();
    else if (name === 'test-method') this.closeMethod(method);
  }

  end(): void {
    this.closeClass();
    if (this.claimsFailure && !this.sawFailure) this.sink.problem(aborted('It counts failures that it does not list.'));
  }

  private closeMethod({ attributes, values, error, exception }: Method): void {
    this.method = undefined;
    const { className } = this;
    const { name = '', status: word, retried } = attributes;
    // Such a failure is within the share that the test allows.
    const status = word === 'SUCCESS_PERCENTAGE_FAILURE' ? 'passed' : statusOf(word);
    error.message ||= exception ?? '';
    this.sawFailure ||= status === 'failed';
    if (attributes['is-config'] === 'true') {
      if (status === 'failed') this.sink.problem(groupFailure(`${className}.${name}`, error));
      return;
    }
    const title = detached(values.length > 0 ? `${name}(${values.join(', ')})` : name);
    const durationMs = parseDecimal(attributes['duration-ms']);
    const test: ReportedTest = { titles: [className, title], className, status, durationMs, error };
    // A plain `Throwable` is how TestNG says that a test's dependency did not pass.
    const hasThrown = exception !== undefined && !/Skip\w*Exception$|^java\.lang\.Throwable$/.test(exception);
    if (status !== 'skipped' || !(hasThrown || retried === 'true')) this.hold(test);
    // A data provider that throws leaves one skipped record, without values.
    else if (attributes['data-provider'] && values.length === 0 && retried !== 'true')
      this.hold({ ...test, status: 'failed' });
    else this.attempts.set(title, [...(this.attempts.get(title) ?? []), { test, isRetried: retried === 'true' }]);
  }

  private hold(test: ReportedTest): void {
    if (this.held.push(test) >= MOST_HELD) this.release();
  }

  private release(): void {
    for (const test of this.held) {
      const attempts = this.attempts.get(test.titles[1] ?? '')?.filter(({ isMatched }) => !isMatched) ?? [];
      for (const attempt of attempts) attempt.isMatched = true;
      const [first] = attempts;
      this.sink.test(first && test.status === 'passed' ? { ...test, flaky: true, error: first.test.error } : test);
    }
    this.held = [];
  }

  private closeClass(): void {
    this.release();
    for (const attempts of this.attempts.values())
      for (const { test, isRetried, isMatched } of attempts) if (!isRetried && !isMatched) this.sink.test(test);
    this.attempts.clear();
  }
}

export const testng: XmlFormat = {
  name: 'TestNG',
  hasRoot: (name) => name === 'testng-results',
  reader: ({ results }) => new TestngReader(results),
};
