import type { Ratio } from '../../model/coverage.js';
import type { Attributes, XmlFormat } from '../format.js';
import { BrokenReport } from '../limits.js';
import { type CoverageDraft, type Measurements, UNLISTED } from './draft.js';

/** What the header counts beyond the records. */
function restOf(header: Attributes, metric: string, listed: readonly Iterable<number | boolean>[]): Ratio | undefined {
  let [covered, total] = [Number(header[`${metric}-covered`]), Number(header[`${metric}-valid`])];
  for (const list of listed) for (const hits of list) [covered, total] = [covered - Number(Boolean(hits)), total - 1];
  const isSound = Number.isSafeInteger(total) && Number.isInteger(covered) && covered >= 0 && covered <= total;
  return isSound && total > 0 ? { covered, total } : undefined;
}

/** Of files with one path below several roots, coverage.py lists only one. Its header counts them all. */
function addUnlisted(coverage: CoverageDraft, header: Attributes, roots: readonly string[]): void {
  const files = [...coverage.files.values()].filter((file) => file.roots === roots);
  if (roots.length < 2 || !files.every(({ path }) => path.endsWith('.py'))) return;
  const all = files.map(({ measurements }) => measurements);
  const lines = restOf(
    header,
    'lines',
    all.map((each) => each.lines.values()),
  );
  const branches = restOf(
    header,
    'branches',
    all.flatMap((each) => [...each.branches.values()].map((arms) => arms.values())),
  );
  const names = roots.map((root) => root.split(/[\\/]/).at(-1)).join(', ');
  if (lines) coverage.file(`${UNLISTED} of ${names})`).totals = branches ? { lines, branches } : { lines };
}

export const cobertura: XmlFormat = {
  name: 'Cobertura',
  hasRoot: (name, { clover, generated }) => name === 'coverage' && clover === undefined && generated === undefined,
  reader({ coverage }) {
    const roots: string[] = [];
    let header: Attributes | undefined;
    let [hasChildren, isKnown] = [false, false];
    let file: Measurements | undefined;
    let className = '';
    let method: { name: string; line?: string; isCalled: boolean } | undefined;
    return {
      open(element, attributes) {
        const { name, filename, signature = '', number, hits = 0, 'condition-coverage': conditions = '' } = attributes;
        hasChildren = header !== undefined;
        header ??= attributes;
        isKnown ||= /^(sources|packages|class)$/.test(element);
        if (element === 'class') [className, file] = [name ?? '', coverage.file(filename ?? name ?? '', { roots })];
        else if (element === 'method')
          method = { name: `${className}.${name}${signature}`, isCalled: Number(hits) > 0 };
        else if (element === 'line' && method) {
          method.line ??= number;
          method.isCalled ||= Number(hits) > 0;
        } else if (element === 'line') {
          const [, taken, total] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
          file?.line(Number(number), Number(hits));
          if (total) file?.branchCounts(Number(number), Number(taken), Number(total));
        }
        return element === 'source';
      },
      close(name, text) {
        if (name === 'source' && text.trim()) roots.push(text.trim());
        else if (name === 'class') file = undefined;
        else if (name === 'method' && method) {
          // Istanbul takes a file for one class, so the methods of several may share a name.
          file?.function(`${method.name} ${method.line}`, method.isCalled);
          method = undefined;
        }
      },
      end() {
        if (hasChildren && !isKnown) throw new BrokenReport('holds coverage in a format that is not known');
        addUnlisted(coverage, header ?? {}, roots);
      },
    };
  },
};
