import type { RunResult } from '../record/result.js';
import { plural } from '../support/text.js';
import * as md from './markdown.js';

const OFFERED_MS = 14 * 86_400_000;

/** The entries to paste into the config file, and those that can go. */
export function quarantineOffers({ quarantine, date }: RunResult): string {
  const { add = [], lift = [] } = quarantine ?? {};
  const until = new Date(Date.parse(date) + OFFERED_MS).toISOString().slice(0, 10);
  // A string of JSON is one of YAML too.
  const entries = add.flatMap(({ test_name, file_path, times, runs }) => [
    `  - test: ${JSON.stringify(test_name)}`,
    ...(file_path ? [`    file: ${JSON.stringify(file_path)}`] : []),
    `    until: ${until}`,
    `    reason: flaky in ${times} of the last ${plural(runs, 'run')}`,
  ]);
  const lifted = lift.map(
    ({ test_name, runs }) =>
      `${md.text(test_name)} has passed ${runs} times in a row. Its entry can be taken out of \`quarantine\`.`,
  );
  return md.paragraphs(
    add.length > 0 &&
      md.folded(
        `Quarantine ${plural(add.length, 'flaky test')}`,
        md.paragraphs(
          'With this in `.github/test-runner.yml`, each still runs, and its failure does not block until the date.',
          md.fenced(['quarantine:', ...entries].join('\n'), 'yaml'),
        ),
      ),
    md.bullets(lifted),
  );
}
