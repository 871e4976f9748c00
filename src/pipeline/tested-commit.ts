import path from 'node:path';
import { FRAMEWORKS } from '../frameworks/index.js';
import type { Host } from './host.js';
import type { Job } from './prepare.js';

/** The commit that is being tested. Undefined on a laptop whose files differ from it. */
export function testedCommit({ checkout, options }: Job, { step }: Host): string | undefined {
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
    options.mode !== 'report' && (isData(file) || FRAMEWORKS.some(({ language }) => language.isSource(file)));
  return checkout.isDirty(matters) ? undefined : checkout.commit;
}
