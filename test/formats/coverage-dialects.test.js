import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CoverageDraft } from '../../src/formats/coverage/draft.ts';
import { readChunks } from '../../src/formats/file.ts';
import { BrokenReport, LIMITS } from '../../src/formats/limits.ts';
import { gatedRatio, METRICS } from '../../src/model/coverage.ts';
import { CoverageStore } from '../../src/record/coverage-store.ts';
import { PathResolver } from '../../src/record/locate/paths.ts';
import { repositoryInMemory } from '../helpers/memory.js';
import { readReport } from '../helpers/reading.js';

const read = (text, files) => readReport(text, { holds: 'coverage', files });
const newStore = (files = {}) => new CoverageStore(new PathResolver(repositoryInMemory(files)));

async function storeOf(reports, files) {
  const store = newStore(files);
  for (const text of reports) {
    const coverage = new CoverageDraft();
    const format = await readChunks([Buffer.from(text)].values(), 'report', 'coverage', { coverage });
    store.add(coverage, format, { folder: '.', bases: ['.'] });
  }
  return store;
}

const shown = ({ covered, total }) => `${covered}/${total}`;
const byFile = async (reports, files) =>
  Object.fromEntries((await storeOf(reports, files)).finish().files.map(({ path, lines }) => [path, shown(lines)]));

const lcov = (path, ...hits) =>
  `SF:${path}\n${hits.map((count, at) => `DA:${at + 1},${count}\n`).join('')}end_of_record\n`;
const cobertura = (roots, name, hits, header = '') =>
  `<coverage line-rate="1" ${header}><sources>${roots.map((root) => `<source>${root}</source>`).join('')}</sources><packages>
  <class filename="${name}">${hits.map((count, at) => `<line number="${at + 1}" hits="${count}"/>`).join('')}</class></packages></coverage>`;

describe('two files with one name', () => {
  const [OURS, FILES] = ['/work/shop/shop/src/util.c', { 'src/util.c': '', 'src/main.c': '' }];

  test.each([
    [OURS, '/work/shop/shop/build/_deps/zip/src/util.c'],
    [OURS, '/opt/zip/src/util.c'],
    ['/checkout/src/util.c', '/checkout/build/zip/src/util.c'],
    ['src/util.c', 'build/zip/src/util.c'],
    ['src/util.c', '/opt/zip/src/util.c'],
  ])('%s and %s stay two, in either order', async (ours, theirs) => {
    const records = [lcov(ours, 1, 0), lcov(theirs, 1, 1)];
    for (const report of [records.join(''), records.toReversed().join('')])
      expect(await byFile([report], FILES)).toEqual({ 'src/util.c': '1/2', [theirs]: '2/2' });
  });

  test('a folder within the checkout is not the checkout, whichever report shows that', async () => {
    const theirs = '/work/shop/shop/build/zip/src/util.c';
    const reports = [lcov(theirs, 1, 1), lcov('/work/shop/shop/src/main.c', 0)];
    for (const order of [reports, reports.toReversed()])
      expect(await byFile(order, FILES)).toEqual({ 'src/main.c': '0/1', [theirs]: '2/2' });
  });

  test.each(['/Users/ci/shop/shop/src/util.c', 'D:\\a\\1\\s\\src\\util.c', '/work/shop/shop/test/../src/util.c'])(
    '%s is the same file, even in one report',
    async (other) =>
      expect(await byFile([lcov(OURS, 1, 0) + lcov(other, 0, 1)], FILES)).toEqual({ 'src/util.c': '2/2' }),
  );

  test('two reports from any two machines mean the same file', async () => {
    expect(await byFile([lcov(OURS, 1, 0), lcov('/app/src/util.c', 0, 1)], FILES)).toEqual({ 'src/util.c': '2/2' });
  });

  test("another Go module's package is not ours", async () => {
    const profile = 'mode: set\nexample.com/zip/util/a.go:1.1,1.9 1 1\nexample.com/shop/util/a.go:1.1,1.9 1 0\n';
    expect(await byFile([profile], { 'go.mod': 'module example.com/shop', 'util/a.go': '' })).toEqual({
      'util/a.go': '0/1',
      'example.com/zip/util/a.go': '1/1',
    });
  });

  test("JaCoCo's modules and Clover's packages keep their own", async () => {
    const group = (name, ci) =>
      `<group name="${name}"><package name="a"><sourcefile name="U.java"><line nr="1" ci="${ci}"/></sourcefile></package></group>`;
    expect(
      await byFile([`<report>${group('made', 1)}${group('core', 0)}</report>`], { 'core/src/a/U.java': '' }),
    ).toEqual({
      'core/src/a/U.java': '0/1',
      'made/a/U.java': '1/1',
    });
    const inPackage = (name, count) =>
      `<package name="${name}"><file name="U.java"><line num="1" count="${count}"/></file></package>`;
    expect(await byFile([`<coverage clover="4">${inPackage('a.b', 1)}${inPackage('a.c', 0)}</coverage>`])).toEqual({
      'a/b/U.java': '1/1',
      'a/c/U.java': '0/1',
    });
  });

  test('with no checkout, the roots of two reports tell them apart', async () => {
    expect(await byFile([cobertura(['/w/api'], 'a.py', [1]), cobertura(['/w/web'], 'a.py', [0])])).toEqual({
      'a.py': '1/1',
      'a.py (in web)': '0/1',
    });
  });

  test('a path below two roots is the file that has its lines, and otherwise is not guessed', async () => {
    const report = cobertura(['/w/a', '/w/b'], 'u.c', [1, 0]);
    expect(await byFile([report], { 'a/u.c': '1\n', 'b/u.c': '1\n2\n' })).toEqual({ 'b/u.c': '1/2' });
    expect(await byFile([report], { 'a/u.c': '1\n2\n', 'b/u.c': '1\n2\n' })).toEqual({ 'u.c': '1/2' });
  });

  test('the one that coverage.py leaves out of its XML counts for a threshold, and only once', async () => {
    const files = { 'a/u.py': '1\n2\n3\n', 'b/u.py': '1\n' };
    const report = cobertura(['/w/a', '/w/b'], 'u.py', [1], 'lines-covered="2" lines-valid="4"');
    for (const reports of [[report], [report, lcov('a/u.py', 1, 0, 0) + lcov('b/u.py', 1)]])
      expect(shown(gatedRatio((await storeOf(reports, files)).finish(), 'lines'))).toBe('2/4');
  });
});

describe('functions', () => {
  const record = (text) => `SF:a.c\n${text.replaceAll(' ', '\n')}\nDA:1,1\nend_of_record\n`;
  test.each([
    ['two of one name', '1/2', 'FN:2,area FN:5,area FNF:2 FNH:1 FNDA:1,area FNDA:0,area'],
    ['two on one line', '1/2', 'FN:1,get FN:1,set FNDA:1,get FNDA:0,set FNF:2 FNH:1'],
    ['one that is listed twice', '1/1', 'FN:1,a FNDA:0,a FN:1,a FNDA:1,a'],
    ['two builds of one', '1/1', 'FN:1,a1 FN:1,a2 FNDA:1,a1 FNDA:0,a2 FNF:1 FNH:1'],
    ['the same without totals', '1/1', 'FN:1,_RNvCsA_1a FN:1,_RNvCsB_1a FNDA:1,_RNvCsA_1a FNDA:0,_RNvCsB_1a'],
    ['the same with a closure', '1/2', 'FN:1,a1 FN:1,a2 FN:1,c1 FNDA:1,a1 FNDA:0,a2 FNDA:0,c1 FNF:2 FNH:1'],
    ['the aliases of lcov 2.2', '1/2', 'FNL:0,1,3 FNA:0,0,a1 FNA:0,2,a2 FNL:1,5 FNA:1,0,b FNF:2 FNH:1'],
    ['a last line', '1/2', 'FN:1,3,a FN:5,7,b FNDA:1,a FNDA:0,b'],
  ])('in LCOV, %s give %s', async (_, ratio, text) =>
    expect(shown((await read(record(text))).coverage.functions)).toBe(ratio),
  );

  test('shards that number them differently agree', async () => {
    const shards = [record('FNL:0,1 FNA:0,1,a FNL:1,5 FNA:1,0,b'), record('FNL:0,5 FNA:0,1,b FNL:1,1 FNA:1,0,a')];
    expect(shown((await storeOf(shards)).finish().functions)).toBe('2/2');
  });

  test('in Cobertura, two of one name are two', async () => {
    const method = (line, hits) =>
      `<method name="area"><lines><line number="${line}" hits="${hits}"/></lines></method>`;
    const { coverage } = await read(
      `<coverage line-rate="1"><class filename="a.js">${method(2, 1)}${method(5, 0)}</class></coverage>`,
    );
    expect(shown(coverage.functions)).toBe('1/2');
  });
});

test("Clover's record of the tests themselves does not count", async () => {
  const part = (name, count) => `<${name}><file path="/${name}.java"><line num="1" count="${count}"/></file></${name}>`;
  expect(await byFile([`<coverage clover="4">${part('testproject', 1)}${part('project', 0)}</coverage>`])).toEqual({
    '/project.java': '0/1',
  });
});

test.each([
  ['a\n# :nocov:\nb\n  #:nocov:\nc', [1, 5]],
  ['a\n# :nocov:\nb\nb\nb', [1]],
  ['a\n# simplecov:disable line\nb\n# simplecov:enable line\nc', [1, 5]],
  ['a\nb # simplecov:disable too rare\nc\n# simplecov:disable branch\nd', [1, 3, 4, 5]],
])('of %j, SimpleCov counts the lines %j', async (source, lines) => {
  const { coverage } = await read('{"RSpec":{"coverage":{"/app/a.rb":{"lines":[1,0,0,0,1]}}}}', { 'a.rb': source });
  expect([...coverage.files[0].lineHits.keys()]).toEqual(lines);
});

describe('a root of `coverage`', () => {
  test("may be as bare in Cobertura as in Sonar's format", async () => {
    expect(await byFile([cobertura([], 'a.c', [1, 0]).replace('line-rate', 'version')])).toEqual({ 'a.c': '1/2' });
  });

  test.each([
    '<coverage profilerVersion="1.5"><module><method><seqpnt visitcount="0" line="1"/></method></module></coverage>',
    '<coverage version="1"><file path="a.c"><lineToCover lineNumber="1" covered="perhaps"/></file></coverage>',
    '<coverage version="1"><file><lineToCover lineNumber="1" covered="false"/></file></coverage>',
  ])('is not taken for empty in %s', async (text) => expect((await read(text)).broken).toBeTypeOf('string'));
});

describe('limits', () => {
  test.each([
    ['mode: set\na.go:1.1,9999999.1 1 1\n', '1,000,000 lines, branches, functions and statements in one source file'],
    [
      `mode: set\na.go:1.1,1.2 ${'9'.repeat(400)} 1\n`,
      '1,000,000 lines, branches, functions and statements in one source file',
    ],
    ['SF:a.c\nDA:10000001,1\nend_of_record\n', '10,000,000 for a line number'],
    [
      '<report><sourcefile name="A.java"><line nr="1" mb="100001"/></sourcefile></report>',
      '100,000 branches on one line',
    ],
  ])('$1', async (text, limit) => expect((await read(text)).broken).toBe(`goes past the limit of ${limit}`));

  test.each([
    ['measured', 5, /limit of 5 lines, .* in all coverage/],
    ['sourceFiles', 2, /limit of 2 source files/],
  ])('`%s` holds for one report and for all, and shards count once', async (key, limit, message) => {
    const usual = LIMITS[key];
    LIMITS[key] = limit;
    try {
      const reports = ['a.c', 'b.c', 'c.c'].map((name) => lcov(name, 1, 0));
      expect((await read(reports.join(''))).broken).toMatch(message);
      await expect(storeOf(reports)).rejects.toThrow(message);
      expect(await byFile(Array(9).fill(reports[0]))).toEqual({ 'a.c': '1/2' });
    } finally {
      LIMITS[key] = usual;
    }
  });
});

describe('whatever is in a record', () => {
  const number = fc.oneof(
    { weight: 12, arbitrary: fc.nat(9).map(String) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        '',
        '-',
        '-1',
        '1.5',
        'x',
        '1e3',
        '1e999',
        '0x10',
        '9'.repeat(20),
        '9'.repeat(400),
        '4294967296',
      ),
    },
  );
  const field = fc.oneof({ weight: 4, arbitrary: number }, fc.constantFrom('a', 'b', '#0', '__proto__', '_RNa'));
  const name = fc.constantFrom('a.go', 'a/a.go', '/a.go', '', '.', '..', '__proto__', 'C:\\a.go', 'file:///%', ' ');
  const kind = fc.constantFrom('DA', 'BRDA', 'FN', 'FNDA', 'FNL', 'FNA', 'FNF', 'FNH', 'LF', 'MCDC');
  const line = fc
    .tuple(kind, number, number, fc.array(field, { maxLength: 2 }))
    .chain(([key, ...fields]) =>
      fc.constantFrom(1, 2, 4, 4, 4).map((count) => `${key}:${fields.flat().slice(0, key === 'DA' ? 4 : count)}\n`),
    );
  const records = fc.array(
    fc.tuple(name, fc.array(line)).map(([path, lines]) => `SF:${path}\n${lines.join('')}end_of_record\n`),
    { maxLength: 3 },
  );
  const block = fc
    .tuple(name, ...Array(6).fill(number))
    .map(([path, a, b, c, d, e, f]) => `${path}:${a}.${b},${c}.${d} ${e} ${f}\n`);

  test.each([
    ['LCOV', records.map((all) => `TN:\n${all.join('')}`)],
    ['a Go profile', fc.array(block, { maxLength: 5 }).map((all) => `mode: count\n${all.join('')}`)],
  ])('%s is refused, or gives whole counts that survive being stored', async (_, reports) => {
    const holds = async (text) => {
      const store = await storeOf([text], { 'a.go': '' }).catch((thrown) => {
        if (!(thrown instanceof BrokenReport)) throw thrown;
      });
      if (!store) return;
      const [coverage, again] = [store.finish(), newStore()];
      for (const { covered, total } of METRICS.flatMap((metric) => coverage?.[metric] ?? []))
        expect([
          Number.isSafeInteger(covered),
          Number.isSafeInteger(total),
          covered >= 0,
          covered <= total,
        ]).not.toContain(false);
      for (const stored of store.storedLines()) again.addStored(stored);
      expect(again.finish()).toEqual(coverage);
    };
    await fc.assert(fc.asyncProperty(reports, holds), { seed: 20_260_102, numRuns: 300 });
  });
});
