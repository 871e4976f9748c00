import picomatch from 'picomatch';
import type { Configuration } from '../model/options.js';
import { ancestors } from '../support/paths.js';

/** Tells the files and folders that `exclude` lists, if it lists any. */
export function exclusionOf({ exclude }: Configuration): ((place: string) => boolean) | undefined {
  const matches = exclude.length > 0 ? picomatch(exclude, { dot: true }) : undefined;
  return matches && ((place) => ancestors(place).some((each) => matches(each)));
}
