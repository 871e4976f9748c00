import path from 'node:path';
import { type Coverage, coverageOf, type FileCoverage, type Ratio, type Ratios } from '../model/coverage.js';
import { groupBy } from '../support/collections.js';
import { attributes, XML_DECLARATION, xmlText } from './xml.js';

const rate = (ratio: Ratio | undefined): number =>
  ratio?.total ? Number((ratio.covered / ratio.total).toFixed(4)) : 1;
const rates = ({ lines, branches }: Ratios): Record<string, number> => ({
  'line-rate': rate(lines),
  'branch-rate': rate(branches),
  complexity: 0,
});

function* classXml(file: FileCoverage): Generator<string> {
  yield `        <class${attributes({ name: path.posix.basename(file.path), filename: file.path, ...rates(file) })}>\n          <methods/>\n          <lines>\n`;
  for (const [number, hits] of [...file.lineHits].sort(([a], [b]) => a - b)) {
    const branches = file.branchesByLine.get(number);
    const condition = branches && `${Math.floor(rate(branches) * 100)}% (${branches.covered}/${branches.total})`;
    const count = Math.min(Math.ceil(hits), 2 ** 31 - 1);
    yield `            <line${attributes({ number, hits: count, branch: String(Boolean(branches)), 'condition-coverage': condition })}/>\n`;
  }
  yield '          </lines>\n        </class>\n';
}

/** The merged coverage as one Cobertura document, with a package for each folder. */
export function* coberturaXml(coverage: Coverage, root: string, date: string): Generator<string> {
  const { lines, branches } = coverage;
  const counts = {
    'lines-covered': lines?.covered ?? 0,
    'lines-valid': lines?.total ?? 0,
    'branches-covered': branches?.covered ?? 0,
    'branches-valid': branches?.total ?? 0,
  };
  yield `${XML_DECLARATION}<coverage${attributes({ ...rates(coverage), ...counts, version: '1', timestamp: Date.parse(date) })}>\n`;
  yield `  <sources><source>${xmlText(root)}</source></sources>\n  <packages>\n`;
  for (const files of groupBy(coverage.files, (file) => path.posix.dirname(file.path))) {
    const totals = coverageOf(files) ?? {};
    yield `    <package${attributes({ name: path.posix.dirname(files[0].path), ...rates(totals) })}>\n      <classes>\n`;
    for (const file of files) yield* classXml(file);
    yield '      </classes>\n    </package>\n';
  }
  yield '  </packages>\n</coverage>\n';
}
