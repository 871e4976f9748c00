import { detached } from '../../support/text.js';
import type { XmlFormat } from '../format.js';
import type { Measurements } from './draft.js';

/** The line number that .NET compilers give to code that has none. */
const HIDDEN_LINE = 0xfeefee;

export const opencover: XmlFormat = {
  name: 'OpenCover',
  hasRoot: (name) => name === 'CoverageSession',
  reader({ coverage }) {
    const paths = new Map<string | undefined, string>();
    let method = '';
    let methodFile: string | undefined;
    const fileOf = (id: string | undefined): Measurements | undefined => {
      const path = paths.get(id ?? methodFile);
      return path === undefined ? undefined : coverage.file(path);
    };
    return {
      open(name, { uid, fullPath, fileid, sl, vc, offset, path }) {
        const [line, hits] = [Number(sl), Number(vc)];
        if (name === 'Module') paths.clear();
        else if (name === 'File' && fullPath) paths.set(uid, detached(fullPath));
        else if (name === 'Method') methodFile = undefined;
        else if (name === 'FileRef') methodFile = uid;
        else if (name === 'SequencePoint' && sl !== undefined && line !== HIDDEN_LINE) {
          fileOf(fileid)?.line(line, hits);
          fileOf(fileid)?.function(method, hits > 0);
        } else if (name === 'BranchPoint' && sl !== undefined)
          fileOf(fileid)?.branch(line, detached(`${method} ${offset} ${path}`), hits > 0);
        return name === 'Name';
      },
      close(name, text) {
        if (name === 'Name') method = text;
      },
    };
  },
};
