import type { XmlFormat } from '../format.js';
import type { Measurements } from './draft.js';

export const clover: XmlFormat = {
  name: 'Clover',
  hasRoot: (name, attributes) => name === 'coverage' && ('clover' in attributes || 'generated' in attributes),
  reader({ coverage }) {
    let file: Measurements | undefined;
    return {
      open(element, { path, name, type, num, count }) {
        if (element === 'file') file = coverage.file(path ?? name ?? '');
        // Producers disagree on what `truecount` and `falsecount` mean, so there are no branches.
        if (element !== 'line' || count === undefined) return;
        if (type === 'method') file?.function(`${num} ${name ?? ''}`, Number(count) > 0);
        else file?.line(Number(num), Number(count));
      },
    };
  },
};
