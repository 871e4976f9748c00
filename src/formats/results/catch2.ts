import type { ReportedTest, TestError } from '../../model/reported-test.js';
import type { Attributes, XmlFormat } from '../format.js';
import { lineNumber, secondsToMs } from './fields.js';
import { aborted } from './run-errors.js';

interface TestCase {
  attributes: Attributes;
  result?: Attributes;
  /** The first thing that went wrong in it, and the texts in that by their elements. */
  fault?: { element: string; attributes: Attributes; texts: Record<string, string>; isOpen: boolean };
  output: string;
}

const FAULTS = ['Exception', 'Failure', 'FatalErrorCondition'];
const PARTS = ['Original', 'Expanded', ...FAULTS];

function errorOf({ fault, result, output }: TestCase): TestError {
  if (!fault) return { message: result ? 'It failed with no failed assertion.' : 'It never ended.', output };
  const { Original: original, Expanded: expanded, ...thrown } = fault.texts;
  const { type = '', filename, line } = fault.attributes;
  const [received, expected, more] = expanded?.split(/\s==\s/) ?? [];
  const said = Object.values(thrown);
  const assertion = original && type && `${type}( ${original} )`;
  const isComparison = expected !== undefined && more === undefined && said.length === 0 && !type.endsWith('_FALSE');
  return {
    message: (said.length > 0 ? [...said, assertion] : [assertion, `with expansion: ${expanded}`])
      .filter(Boolean)
      .join('\n'),
    stack: filename && `    at ${filename}:${line}`,
    output,
    ...(isComparison && { expected, received }),
  };
}

function testOf(testCase: TestCase): ReportedTest {
  const { name = '', filename: file, line } = testCase.attributes;
  const { success, skips, durationInSeconds } = testCase.result ?? {};
  const test = { titles: [name], file, line: lineNumber(line), durationMs: secondsToMs(durationInSeconds) };
  if (success === 'true') return { ...test, status: Number(skips) > 0 ? 'skipped' : 'passed' };
  return { ...test, status: 'failed', unfinished: !testCase.result, error: errorOf(testCase) };
}

/** Sections are paths through one test case, which is what Catch2 counts. */
export const catch2: XmlFormat = {
  name: 'Catch2 XML',
  hasRoot: (name) => name === 'Catch' || name === 'Catch2TestRun',
  reader({ results }) {
    let testCase: TestCase | undefined;
    let [claimsFailure, sawFailure] = [false, false];
    return {
      open(name, attributes) {
        if (name === 'TestCase') testCase = { attributes, output: '' };
        else if (!testCase) claimsFailure ||= name.startsWith('OverallResults') && Number(attributes.failures) > 0;
        else if (name === 'OverallResult') testCase.result = attributes;
        else if (name === 'StdOut' || name === 'StdErr') return testCase.result?.success !== 'true';
        else if (FAULTS.includes(name) || (name === 'Expression' && attributes.success === 'false'))
          testCase.fault ??= { element: name, attributes, texts: {}, isOpen: true };
        return testCase?.fault?.isOpen && PARTS.includes(name);
      },
      close(name, text) {
        if (!testCase) return;
        const { fault } = testCase;
        if (fault?.isOpen && PARTS.includes(name)) fault.texts[name] = text.trim();
        if (fault?.element === name) fault.isOpen = false;
        if (name === 'StdOut' || name === 'StdErr') testCase.output += text;
        if (name !== 'TestCase') return;
        const test = testOf(testCase);
        sawFailure ||= test.status === 'failed';
        results.test(test);
        results.duration(test.durationMs ?? 0);
        testCase = undefined;
      },
      end() {
        if (claimsFailure && !sawFailure) results.problem(aborted('It counts failures that it does not list.'));
      },
    };
  },
};
