import { announceCoverage } from '../../hooks/events.cjs';

interface Point {
  line: number;
  count: number;
  name?: string;
}

export interface CoveredFile {
  path: string;
  lines?: Point[];
  branches?: Point[];
  functions?: Point[];
}

function lcovRecord({ path, lines = [], branches = [], functions = [] }: CoveredFile): string[] {
  return [
    `SF:${path}`,
    ...functions.flatMap(({ line, count, name }, index) => [
      `FN:${line},${name}#${index}`,
      `FNDA:${count},${name}#${index}`,
    ]),
    ...branches.map(({ line, count }, index) => `BRDA:${line},0,${index},${count}`),
    ...lines.map(({ line, count }) => `DA:${line},${count}`),
    'end_of_record\n',
  ];
}

/** Node 20 measures the test files too; they are left out here, as later versions leave them out. */
export function saveCoverage(files: readonly CoveredFile[], testFiles: ReadonlySet<string>): void {
  const sources = files.filter((file) => !testFiles.has(file.path));
  if (sources.length > 0) announceCoverage(sources.flatMap(lcovRecord).join('\n'), '.lcov');
}
