import type { XmlFormat } from '../format.js';
import { BrokenReport } from '../limits.js';
import { cobertura } from './cobertura.js';
import type { Measurements } from './draft.js';

const HITS: Record<string, number> = { true: 1, 1: 1, false: 0, 0: 0 };

export const sonar: XmlFormat = {
  name: "Sonar's generic coverage",
  hasRoot: (name, attributes) =>
    name === 'coverage' && Object.keys(attributes).every((key) => /^(version|xmlns|xsi)\b/.test(key)),
  reader(sinks) {
    // A Cobertura report may have just such a root, so only the elements tell.
    const other = cobertura.reader(sinks);
    let file: Measurements | undefined;
    return {
      open(element, attributes) {
        const { path, lineNumber, covered = '', branchesToCover = 0, coveredBranches = 0 } = attributes;
        if (element === 'file' && path) file = sinks.coverage.file(path);
        else if (element === 'lineToCover') {
          if (!file) throw new BrokenReport('has a line that belongs to no file');
          file.line(Number(lineNumber), Number(HITS[covered.trim().toLowerCase()]));
          file.branchCounts(Number(lineNumber), Number(coveredBranches), Number(branchesToCover));
        } else return other.open(element, attributes);
      },
      close(name, text) {
        if (name === 'file') file = undefined;
        else other.close?.(name, text);
      },
      end: other.end,
    };
  },
};
