import type { Problem } from '../../model/problem.js';
import type { ResultSink } from '../../model/reported-test.js';
import type { Attributes, XmlFormat } from '../format.js';
import { aborted } from './run-errors.js';

export interface SummarySink extends ResultSink {
  /** Takes a problem that holds only if no report shows a failed test. */
  unlessExplained?(problem: Problem): void;
}

const TEXTS = ['errors', 'failures', 'failureMessage'];
/** The other codes are `null` for a good run, and 254 for one without tests. */
const FAILED = '255';

/** It lists no tests. But a fork that dies or runs out of time leaves no report, so only this tells of it. */
export const failsafe: XmlFormat = {
  name: "Failsafe's summary",
  hasRoot: (name) => name === 'failsafe-summary',
  reader({ results }) {
    const sink: SummarySink = results;
    const texts: Record<string, string> = {};
    let root: Attributes | undefined;
    return {
      open(name, attributes) {
        root ??= attributes;
        return TEXTS.includes(name);
      },
      close(name, text) {
        if (TEXTS.includes(name)) texts[name] = text.trim();
      },
      end() {
        const hasFailed = root?.result === FAILED || Number(texts.errors) > 0 || Number(texts.failures) > 0;
        const unlisted = aborted('failsafe-summary.xml counts failures that no report shows.');
        if (texts.failureMessage) sink.problem(aborted(texts.failureMessage));
        else if (root?.timeout === 'true') sink.problem(aborted('Failsafe stopped a fork that ran out of time.'));
        else if (hasFailed && sink.unlessExplained) sink.unlessExplained(unlisted);
        else if (hasFailed) sink.problem(unlisted);
      },
    };
  },
};
