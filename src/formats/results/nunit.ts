import type { ReportedTest, TestError, TestStatus } from '../../model/reported-test.js';
import type { Attributes, XmlFormat } from '../format.js';
import { dotnetRerun, splitDotnetName } from './dotnet.js';
import { secondsToMs, statusOf } from './fields.js';
import { groupFailure } from './run-errors.js';

/** The run, a suite or a test. */
interface Node {
  attributes: Attributes;
  status: TestStatus;
  error: TestError;
  /** Something below it has been reported as failed. */
  isExplained?: boolean;
}

const NODES = ['test-run', 'test-results', 'test-suite', 'test-case'];
const TEXTS = { message: 'message', 'stack-trace': 'stack', output: 'output' } as const;
const isText = (name: string): name is keyof typeof TEXTS => Object.hasOwn(TEXTS, name);

/** Before version 2.5 there is no `result`. */
function outcomeOf({ result, executed, success }: Attributes, isTest: boolean): TestStatus {
  if (result !== undefined) return statusOf(result.replace(/[:(].*/, ''));
  if (executed?.toLowerCase() === 'false') return 'skipped';
  return success?.toLowerCase() === 'true' || (success === undefined && !isTest) ? 'passed' : 'failed';
}

function testOf({ attributes, status, error }: Node): ReportedTest {
  const { fullname, name = '', classname, duration, time } = attributes;
  const { className, title } = classname ? { className: classname, title: name } : splitDotnetName(fullname ?? name);
  const titles = className ? [className, title] : [title];
  const reported = { titles, className, status, durationMs: secondsToMs(duration ?? time) };
  return status === 'failed' ? { ...reported, error, rerun: dotnetRerun(className, title) } : reported;
}

export const nunit: XmlFormat = {
  name: 'NUnit 2 and 3',
  hasRoot: (name) => name !== 'test-case' && NODES.includes(name),
  reader({ results }) {
    const nodes: Node[] = [];
    let hasDuration = false;
    return {
      open(name, attributes) {
        if (!NODES.includes(name)) return isText(name) && nodes.at(-1)?.status === 'failed';
        nodes.push({ attributes, status: outcomeOf(attributes, name === 'test-case'), error: { message: '' } });
        // On the root of version 2, `time` is the time of day.
        const stated = name === 'test-results' ? undefined : secondsToMs(attributes.duration ?? attributes.time);
        if (!hasDuration && stated !== undefined) results.duration(stated);
        hasDuration ||= stated !== undefined;
      },
      close(name, text) {
        const [node, outer] = [nodes.at(-1), nodes.at(-2)];
        if (node && isText(name)) node.error[TEXTS[name]] ||= text.trim();
        if (!node || !NODES.includes(name)) return;
        nodes.pop();
        const { fullname, name: own = 'The run', site } = node.attributes;
        if (outer && (node.status === 'failed' || node.isExplained)) outer.isExplained = true;
        if (name === 'test-case') results.test(testOf(node));
        else if (node.status === 'failed' && (!node.isExplained || site === 'TearDown'))
          results.problem(groupFailure(fullname ?? own, node.error));
      },
    };
  },
};
