import { existsSync } from 'node:fs';
import type { ResultSink } from '../../model/reported-test.js';
import { textChunksOf } from '../../support/files.js';
import { LineSplitter } from '../../support/lines.js';
import { asFields, tryJson } from '../../support/values.js';

const LOST: Record<string, string> = {
  TIMEOUT: 'Test timed out',
  INTERRUPT: 'The test was interrupted.',
  UNEXPECTEDPASS: 'The test was meant to fail, and has passed.',
};

/** An older Meson's JUnit report has some failed tests as passed. The log that it writes beside the report tells which. */
export function correctedByMesonLog(sink: ResultSink, report: string): ResultSink {
  const log = report.replace(/(meson-logs[\\/].+)\.junit\.xml$/, '$1.json');
  if (log === report || !existsSync(log)) return sink;
  const messages = new Map<unknown, string | undefined>();
  const splitter = new LineSplitter((line) => {
    const { name, result } = asFields(tryJson(line));
    if (String(result) in LOST) messages.set(name, LOST[String(result)]);
  });
  for (const chunk of textChunksOf(log)) splitter.write(chunk);
  return {
    ...sink,
    test(reported) {
      const message = reported.status === 'passed' && messages.get(reported.titles.at(-1));
      sink.test(message ? { ...reported, status: 'failed', error: { message } } : reported);
    },
  };
}
