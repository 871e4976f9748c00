// Reads reports in this process, as report mode would, against a repository in memory.
import path from 'node:path';
import { CoverageDraft } from '../../src/formats/coverage/draft.ts';
import { readChunks } from '../../src/formats/file.ts';
import { BrokenReport } from '../../src/formats/limits.ts';
import { RecordBuilder } from '../../src/record/builder.ts';
import { CoverageStore } from '../../src/record/coverage-store.ts';
import { Locator } from '../../src/record/locate/locator.ts';
import { PathResolver } from '../../src/record/locate/paths.ts';
import { Redactor } from '../../src/support/redactor.ts';
import { repositoryInMemory } from './memory.js';
import { filesOf, ROOT } from './project.js';

/** Each tells of the same three tests, or of the same source file. */
export const REPORTS = filesOf(path.join(ROOT, 'test/samples/reports'));
export const COVERAGE_FILES = filesOf(path.join(ROOT, 'test/samples/coverage'));

const SHOP = {
  ...Object.fromEntries(
    [
      'java/shop/CartTest.java',
      'shop/CartTests.cs',
      'test/cart_test.dart',
      'test/cart.test.js',
      'spec/cart_spec.rb',
      'src/crème.js',
      'cart.go',
      'features/cart.feature',
      'atest/cart.robot',
      'test/cart_test.cpp',
    ].map((name) => [name, '']),
  ),
  'go.mod': 'module example.com/shop',
  'cart_test.go': 'func TestCart(t *testing.T) {',
};

/** `content` is text, bytes, or a list of chunks. A report that is refused gives `broken`; any other error is thrown. */
export async function readReport(content, { holds = 'results', files = SHOP, name = 'report.xml', hasSucceeded } = {}) {
  const paths = new PathResolver(repositoryInMemory(files));
  const tools = {
    locator: new Locator(paths),
    redactor: new Redactor(),
    hasSucceeded,
    reproduce: (record) => record.rerun?.join(' '),
  };
  const builder = new RecordBuilder('suite', tools);
  const [draft, store] = [new CoverageDraft(), new CoverageStore(paths)];
  const chunks = [content].flat().map((chunk) => Buffer.from(chunk));
  const read = { broken: undefined, format: undefined };
  try {
    const sinks = { results: builder.sink({ bases: ['.'] }), coverage: draft };
    read.format = await readChunks(chunks.values(), name, holds, sinks);
    if (read.format) store.add(draft, read.format, { folder: '.', bases: ['.'] });
  } catch (thrown) {
    if (!(thrown instanceof BrokenReport)) throw thrown;
    read.broken = thrown.message;
  }
  const [{ counts }, { failures, problems, summary }] = [builder, builder.finish({})];
  const statedMs = summary.duration_ms;
  const isGreen = !read.broken && problems.length === 0 && counts?.passed > 0 && counts.failed === 0;
  return { ...read, counts, failures, problems, statedMs, isGreen, coverage: store.finish() };
}
