import type { NotRun } from '../../../record/schema.js';
import { groupBy } from '../../../support/collections.js';
import type { JobResult } from './facts.js';

/** What no job has run: of what each has listed, and of the files `beyond` every job's folder. */
export function notRunByAny(jobs: readonly JobResult[], beyond: readonly NotRun[]): NotRun[] {
  const listed = [...jobs.flatMap(({ not_run = [] }) => not_run), ...beyond];
  const ran = new Set<string>();
  for (const { tests } of listed.length > 0 ? jobs.flatMap(({ records }) => records) : [])
    for (const { file } of tests.rows()) ran.add(file);
  // A job that has held a file to account, and lists none of its tests, has run them all.
  const isRunBy = ({ whole, shard, directory, not_run = [] }: JobResult, file: string): boolean =>
    whole === true &&
    !shard &&
    (directory === '.' || file.startsWith(`${directory}/`)) &&
    !not_run.some(({ file_path }) => file_path === file);
  const open = listed.filter(
    ({ file_path: file, tests, on_purpose }) =>
      tests === 0 ||
      (tests !== undefined && !on_purpose) ||
      !((tests === undefined && ran.has(file)) || jobs.some((job) => isRunBy(job, file))),
  );
  // One job may know of a purpose that another does not.
  return groupBy(open, ({ file_path, tests, line }) => `${file_path}\0${tests && line}`).map(
    (same) => same.find(({ on_purpose }) => on_purpose) ?? same[0],
  );
}
