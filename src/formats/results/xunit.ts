import type { ReportedTest, TestError } from '../../model/reported-test.js';
import type { Attributes, XmlFormat } from '../format.js';
import { dotnetRerun, splitDotnetName } from './dotnet.js';
import { lineNumber, secondsToMs, statusOf } from './fields.js';
import { runError } from './run-errors.js';

function testOf(attributes: Attributes): ReportedTest {
  const { name = '', type, method, result, time } = attributes;
  const { className, title } = splitDotnetName(name, type);
  const status = statusOf(result);
  return {
    titles: className ? [className, title] : [title],
    className,
    status,
    durationMs: secondsToMs(time),
    file: attributes['source-file'],
    line: lineNumber(attributes['source-line']),
    rerun: status === 'failed' ? dotnetRerun(className, method ?? title) : undefined,
  };
}

export const xunit: XmlFormat = {
  name: 'xUnit.net XML',
  // Maven has an `assembly` file too.
  hasRoot: (name, attributes) =>
    name === 'assemblies' || (name === 'assembly' && ('total' in attributes || 'run-date' in attributes)),
  reader({ results }) {
    let test: ReportedTest | undefined;
    /** Of the test, or of an error outside of any test, such as a fixture's. */
    let error: TestError | undefined;
    return {
      open(name, attributes) {
        if (name === 'assembly') results.duration(secondsToMs(attributes.time) ?? 0);
        if (name === 'test') test = testOf(attributes);
        if ((name === 'test' && test?.status === 'failed') || (name === 'error' && !test)) error = { message: '' };
        return error !== undefined && (name === 'message' || name === 'stack-trace' || name === 'output');
      },
      close(name, text) {
        if (error && name === 'message') error.message ||= text.trim();
        else if (error && name === 'stack-trace') error.stack ||= text;
        else if (error && name === 'output') error.output = text;
        else if (name === 'test' || (name === 'error' && !test)) {
          if (test) results.test({ ...test, error });
          else if (error) results.problem(runError('setup', error));
          test = error = undefined;
        }
      },
    };
  },
};
