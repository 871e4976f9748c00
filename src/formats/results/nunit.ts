import type { ResultSink, TestError, TestRecord, TestStatus } from '../../model/records.js';
import type { Attributes, XmlFormat, XmlReader } from '../format.js';
import { secondsToMs } from '../syntax/numbers.js';
import { dotnetRerun, splitDotnetName } from './dotnet.js';
import { runError } from './run-errors.js';
import { statusOf } from './status.js';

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

class NunitReader implements XmlReader {
  private readonly nodes: Node[] = [];
  private hasDuration = false;

  constructor(private readonly sink: ResultSink) {}

  open(name: string, attributes: Attributes): boolean {
    if (!NODES.includes(name)) return isText(name) && this.nodes.at(-1)?.status === 'failed';
    this.nodes.push({ attributes, status: outcomeOf(attributes, name === 'test-case'), error: { message: '' } });
    // On the root of version 2, `time` is the time of day.
    const stated = name === 'test-results' ? undefined : secondsToMs(attributes.duration ?? attributes.time);
    if (!this.hasDuration && stated !== undefined) this.sink.duration(stated);
    this.hasDuration ||= stated !== undefined;
    return false;
  }

  close(name: string, text: string): void {
    const node = this.nodes.at(-1);
    if (node && isText(name)) node.error[TEXTS[name]] ||= text.trim();
    if (!node || !NODES.includes(name)) return;
    this.nodes.pop();
    const outer = this.nodes.at(-1);
    if (outer && (node.status === 'failed' || node.isExplained)) outer.isExplained = true;
    if (name === 'test-case') this.sink.test(recordOf(node));
    else if (node.status === 'failed' && (!node.isExplained || node.attributes.site === 'TearDown')) {
      const { fullname, name: own = 'The run' } = node.attributes;
      this.sink.problem(
        runError('setup', {
          ...node.error,
          message: `${fullname ?? own}: ${node.error.message || 'it failed outside of its tests'}`,
        }),
      );
    }
  }
}

function recordOf({ attributes, status, error }: Node): TestRecord {
  const { fullname, name = '', classname, duration, time } = attributes;
  const { className, title } = classname ? { className: classname, title: name } : splitDotnetName(fullname ?? name);
  const record: TestRecord = {
    titles: className ? [className, title] : [title],
    className,
    status,
    durationMs: secondsToMs(duration ?? time),
  };
  return status === 'failed' ? { ...record, error, rerun: dotnetRerun(className, title) } : record;
}

export const nunit: XmlFormat = {
  name: 'NUnit 2 and 3',
  holds: 'results',
  hasRoot: (name) => name !== 'test-case' && NODES.includes(name),
  reader: ({ results }) => new NunitReader(results),
};
