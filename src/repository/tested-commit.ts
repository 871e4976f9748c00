import path from 'node:path';
import { FRAMEWORKS } from '../frameworks/index.js';
import type { Step } from '../model/job.js';
import type { Mode } from '../model/options.js';
import { unique } from '../support/collections.js';
import { parentsOf } from './changes.js';
import type { Checkout } from './checkout.js';

/** The commit that is being tested. Undefined on a laptop whose files differ from it. */
export function testedCommit(checkout: Checkout, mode: Mode, step: Step | undefined): string | undefined {
  if (step || !checkout.commit) return checkout.commit ?? step?.sha ?? '';
  // Most other untracked files are what earlier runs have left. One more of a folder's own kind may be a test's data.
  const kindOf = (file: string): string => `${path.posix.dirname(file)}/*${path.posix.extname(file)}`;
  let kinds: Set<string> | undefined;
  const isData = (file: string): boolean => {
    kinds ??= new Set(
      checkout.files().flatMap((each) => (each.includes('/') && checkout.isTracked(each) ? kindOf(each) : [])),
    );
    return kinds.has(kindOf(file));
  };
  const matters = (file: string): boolean =>
    mode !== 'report' && (isData(file) || FRAMEWORKS.some(({ language }) => language.isSource(file)));
  return checkout.isDirty(matters) ? undefined : checkout.commit;
}

/** Those of a commit that a job has chosen for itself, which may be a merge of the one that it is meant to test. */
export const unusualParents = (checkout: Checkout, step: Step | undefined): string[] | undefined =>
  step?.head && checkout.commit && ![step.sha, step.head].includes(checkout.commit) ? parentsOf(checkout) : undefined;

/** The branches whose history applies, and the one to write to. In a workflow, only a run for a push has that. */
export function historyBranches(checkout: Checkout, step: Step | undefined): { nearest: string[]; own?: string } {
  if (step) return { nearest: unique(step.branches), own: step.pushedBranch };
  const main = checkout.defaultBranch();
  // Most other CI services check out a commit, and no branch.
  const own = checkout.commit ? checkout.branch || (main?.commit === checkout.commit ? main.name : undefined) : '';
  return { nearest: unique([checkout.branch ?? '', main?.name ?? '', '']), own };
}
