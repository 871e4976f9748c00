import { decodeXML } from 'entities/decode';
import type { ReportedTest } from '../../model/reported-test.js';
import type { Attributes, XmlFormat } from '../format.js';
import { lineNumber, secondsToMs, statusOf } from './fields.js';
import { groupFailure } from './run-errors.js';

/** A suite, a test, or a suite's own teardown. */
interface Node {
  element: string;
  attributes: Attributes;
  depth: number;
  status?: Attributes;
  message: string;
  /** Something in it has been reported as failed. */
  isExplained?: boolean;
}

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
    titles: [...suites.map((suite) => suite.attributes.name ?? ''), attributes.name ?? ''],
    // Before version 4, a test could be allowed to fail.
    status: status === 'failed' && stated?.critical === 'no' ? 'skipped' : status,
    // `rebot --merge` keeps an earlier attempt in the message, and so does a listener that retries.
    flaky: /^Old status: FAIL|^\[RETRY\] PASS/m.test(said),
    durationMs: durationOf(stated),
    file: suites.at(-1)?.attributes.source,
    line: lineNumber(attributes.line),
    error: { message: said },
  };
}

export const robot: XmlFormat = {
  name: 'Robot Framework',
  // The description of a real robot has this root too.
  hasRoot: (name, { generator, generated }) => name === 'robot' && (generator ?? generated) !== undefined,
  reader({ results }) {
    const nodes: Node[] = [];
    let depth = 0;

    function finish(node: Node): void {
      const outer = nodes.at(-1);
      const hasFailed = node.status?.status === 'FAIL';
      if (outer) outer.isExplained ||= hasFailed || node.isExplained;
      else results.duration(durationOf(node.status));
      if (node.element === 'test') results.test(testOf(node, nodes));
      // The tests of a suite whose teardown has failed are written as they ended before it.
      else if (hasFailed && !node.isExplained) {
        const { name, source } = (node.element === 'kw' ? outer : node)?.attributes ?? {};
        results.problem({ ...groupFailure(name, { message: plainText(node.message) }), file_path: source });
      }
    }

    return {
      open(element, attributes) {
        const node = nodes.at(-1);
        // Keywords have a status of their own, and the statistics have suites.
        if (++depth !== (node?.depth ?? 1) + 1) return false;
        const isTeardown =
          element === 'kw' && node?.element === 'suite' && attributes.type?.toUpperCase() === 'TEARDOWN';
        if (element === 'suite' || element === 'test' || isTeardown)
          nodes.push({ element, attributes, depth, message: '' });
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
    };
  },
};
