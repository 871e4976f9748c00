import type { XmlFormat } from '../format.js';
import type { Measurements } from './draft.js';

export const clover: XmlFormat = {
  name: 'Clover',
  hasRoot: (name, attributes) => name === 'coverage' && ('clover' in attributes || 'generated' in attributes),
  reader({ coverage }) {
    let file: Measurements | undefined;
    let folder: string | undefined;
    /** OpenClover measures the tests too, apart from the project. */
    let isInTests = false;
    return {
      open(element, { path, name = '', type, num, count }) {
        isInTests ||= element === 'testproject';
        if (isInTests) return;
        if (element === 'package') folder = name.replace(/[.\\]/g, '/');
        // Only its package tells a bare name from its namesakes.
        if (element === 'file')
          file = coverage.file(path ?? name, { module: /[\\/]/.test(path ?? name) ? undefined : folder });
        // Producers disagree on what `truecount` and `falsecount` mean, so there are no branches.
        if (element !== 'line' || count === undefined) return;
        if (type === 'method') file?.function(`${num} ${name}`, Number(count) > 0);
        else file?.line(Number(num), Number(count));
      },
      close(name) {
        if (name === 'testproject') isInTests = false;
        else if (name === 'package') folder = undefined;
      },
    };
  },
};
