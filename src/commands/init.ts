import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Project } from '../frameworks/project.js';
import { adviceFor } from '../init/advice.js';
import { UsageError } from '../model/problem.js';
import { CONFIG_FILES } from '../options/config-file.js';
import { configText, renderAdvice, workflowText } from '../render/advice.js';
import { messageOf } from '../support/text.js';
import type { Job } from './steps/job.js';

/** The workflow and the config for this repository, as lines to show and as a document. */
export function init({ checkout, host: { redactor } }: Job, writes: boolean): { lines: string[]; document: object } {
  const [file = ''] = CONFIG_FILES;
  const advice = adviceFor(new Project(checkout, '.'));
  const config = configText(advice);
  const existing = CONFIG_FILES.find((name) => checkout.exists(name));
  if (writes && existing)
    throw new UsageError(
      `${existing} already exists, and is never overwritten.`,
      'Run `test-runner init` without `--write`, and copy the suites that you want.',
    );
  try {
    if (writes && config) writeFileSync(path.join(checkout.root, file), config, { flag: 'wx' });
  } catch (cause) {
    throw new UsageError(
      `${file} could not be written: ${messageOf(cause)}`,
      'Run `test-runner init` without `--write`, and save its config there.',
    );
  }
  const written = writes && config !== undefined;
  const unread = advice.unread.map((entry) => ({
    ...entry,
    step: entry.step && redactor.redact(entry.step),
    reason: redactor.redact(entry.reason),
  }));
  return {
    lines: renderAdvice(advice, file, written),
    document: {
      workflow: redactor.redactKnown(workflowText(advice)),
      config: config ? redactor.redactKnown(config) : null,
      written,
      unread,
    },
  };
}
