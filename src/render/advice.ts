import { stringify } from 'yaml';
import type { Advice, UnreadStep } from '../model/advice.js';
import { linesOf } from './words.js';

const yaml = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

export const workflowText = ({ job }: Advice): string =>
  yaml({ name: 'Tests', on: ['pull_request', 'push'], permissions: { contents: 'read' }, jobs: { test: job } });

/** Undefined where detection has nothing to be told. */
export const configText = ({ suites }: Advice): string | undefined =>
  suites.length > 0 ? yaml({ suites }) : undefined;

const unreadLine = ({ workflow, job, step, reason }: UnreadStep): string =>
  `  ${workflow}${job === undefined ? '' : `, job ${job}, "${step}"`}: ${reason}`;

export function renderAdvice(advice: Advice, file: string, isWritten: boolean): string[] {
  const config = configText(advice)?.split('\n');
  return linesOf(
    '# .github/workflows/tests.yml',
    workflowText(advice).split('\n'),
    config
      ? [`# ${file}`, ...config]
      : [
          'No test command was found in a workflow, so there is no config: `test-runner plan` shows what is detected.',
          '',
        ],
    advice.unread.length > 0 && [
      'These steps may run tests, and are in no suite. Keep them as they are, or add them by hand:',
      ...advice.unread.map(unreadLine),
      '',
    ],
    config && (isWritten ? `Wrote ${file}.` : `\`test-runner init --write\` writes ${file}.`),
  );
}
