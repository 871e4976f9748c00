import { createHash } from 'node:crypto';
import { copyFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import type { Options } from '../../model/options.js';
import type { Plan } from '../../model/plan.js';
import { MERGED_FILES } from '../../model/stored.js';
import { ownFiles } from '../../record/own-files.js';
import { scratchFolder } from '../../support/scratch.js';
import type { Job } from './job.js';

// What lets a later attempt tell whether it has the same work to do.

export function askedOf({ options, directory, host }: Job, { suites }: Plan): string {
  // Another runner may have the checkout in another place.
  const { workingDirectory, history, rerun, outputDir, githubToken, parallel, quarantine = [], ...judging } = options;
  const excused = quarantine.filter(({ daysLeft }) => daysLeft >= 0).map(({ test, file }) => [test, file]);
  const work = suites.map(({ name, command, files, split, related }) => [name, command, files, split, related]);
  return createHash('sha256')
    .update(host.redactor.redact(JSON.stringify([directory, judging, excused, work])))
    .digest('hex');
}

/** Copies what `rerun: failed` needs out of the `output-dir`, before that is cleared. */
export function setAside({ rerun, outputDir }: Options): string | undefined {
  const names = rerun === 'failed' && outputDir && existsSync(outputDir) ? ownFiles(outputDir) : [];
  if (!outputDir || names.length === 0) return undefined;
  const folder = scratchFolder();
  for (const name of names.filter((each) => MERGED_FILES.includes(each)))
    copyFileSync(path.join(outputDir, name), path.join(folder, name));
  return folder;
}
