import { decodeXML } from 'entities/decode';
import type { ReportedTest } from '../../model/reported-test.js';
import { detached } from '../../support/text.js';
import type { Attributes, XmlFormat } from '../format.js';
import { lineNumber, secondsToMs, statusOf } from './fields.js';
import { groupFailure } from './run-errors.js';

/** A suite, a test, or a suite's own teardown. */
interface Node {
  element: string;
  attributes: Attributes;
  depth: number;
  /** The number of tests before it. */
  start: number;
  status?: Attributes;
  message: string;
  /** Something in it has been reported as failed. */
  isExplained?: boolean;
}

/** Tests wait for the teardowns of their suites. Of a larger run, only the latest do. */
const MOST_HELD = 2000;
const HELD_TEXT = 8000;

/** Before version 7, a time reads `20260105 10:00:00.100`. */
const timeOf = (text = ''): number => Date.parse(`${text.replace(/^(\d{4})(\d\d)(\d\d) /, '$1-$2-$3T')}Z`);
const durationOf = ({ elapsed, starttime, endtime }: Attributes = {}): number =>
  secondsToMs(elapsed) ?? (Math.max(0, timeOf(endtime) - timeOf(starttime)) || 0);

const plainText = (message: string): string =>
  message.startsWith('*HTML*')
    ? decodeXML(
        message
          .slice(6)
          .replace(/<[bh]r>/g, '\n')
          .replace(/<[^<>]*>/g, ''),
      ).trim()
    : message;

function testOf({ attributes, status: stated, message }: Node, suites: readonly Node[]): ReportedTest {
  const status = statusOf(stated?.status?.replace(' ', '_'));
  const said = plainText(message);
  return {
    titles: [...suites.map((suite) => suite.attributes.name ?? ''), detached(attributes.name ?? '')],
    // Before version 4, a test could be allowed to fail.
    status: status === 'failed' && stated?.critical === 'no' ? 'skipped' : status,
    // `rebot --merge` keeps an earlier attempt in the message, and so does a listener that retries.
    flaky: /^Old status: FAIL|^\[RETRY\] PASS/m.test(said),
    durationMs: durationOf(stated),
    file: suites.at(-1)?.attributes.source,
    line: lineNumber(attributes.line),
    error: { message: detached(said.slice(0, HELD_TEXT)) },
  };
}

export const robot: XmlFormat = {
  name: 'Robot Framework',
  // The description of a real robot has this root too.
  hasRoot: (name, { generator, generated }) => name === 'robot' && (generator ?? generated) !== undefined,
  reader({ results }) {
    const nodes: Node[] = [];
    const held: ReportedTest[] = [];
    let [depth, released] = [0, 0];

    function release(count: number): void {
      for (const test of held.splice(0, count)) results.test(test);
      released += count;
    }

    /** The file has a suite's tests as they ended before its teardown. Gives whether any has been failed by it. */
    function failTestsOf(suite: Node, why: string): boolean {
      const tests = held.slice(Math.max(0, suite.start - released)).filter(({ status }) => status !== 'skipped');
      const error = { message: `Parent suite teardown failed:\n${why}` };
      for (const test of tests) if (test.status === 'passed') Object.assign(test, { status: 'failed', error });
      return tests.length > 0;
    }

    function finish(node: Node): void {
      const [outer, message] = [nodes.at(-1), plainText(node.message)];
      const hasFailed = node.status?.status === 'FAIL';
      if (outer) outer.isExplained ||= hasFailed || node.isExplained;
      else results.duration(durationOf(node.status));
      if (node.element === 'test') {
        if (held.push(testOf(node, nodes)) >= MOST_HELD) release(MOST_HELD / 2);
        return;
      }
      const suite = node.element === 'kw' && outer ? outer : node;
      if (!hasFailed || node.isExplained || (suite !== node && failTestsOf(suite, message))) return;
      results.problem({ ...groupFailure(suite.attributes.name, { message }), file_path: suite.attributes.source });
    }

    return {
      open(element, attributes) {
        const node = nodes.at(-1);
        // Keywords have a status of their own, and the statistics have suites.
        if (++depth !== (node?.depth ?? 1) + 1) return false;
        const isTeardown =
          element === 'kw' && node?.element === 'suite' && attributes.type?.toUpperCase() === 'TEARDOWN';
        if (element === 'suite' || element === 'test' || isTeardown)
          nodes.push({ element, attributes, depth, start: released + held.length, message: '' });
        else if (element === 'status' && node) node.status = attributes;
        return element === 'status';
      },
      close(element, text) {
        const node = nodes.at(-1);
        if (node && element === 'status' && text) node.message = text;
        if (depth-- !== node?.depth) return;
        nodes.pop();
        finish(node);
      },
      end: () => release(held.length),
    };
  },
};
