import { expect, test } from 'vitest';
import { CoverageDraft } from '../../src/formats/coverage/draft.ts';
import { CoverageStore } from '../../src/record/coverage-store.ts';
import { PathResolver } from '../../src/record/locate/paths.ts';
import { repositoryInMemory } from '../helpers/memory.js';

test('with no checkout, reports that name one path mean one file if they list the same lines', () => {
  const store = new CoverageStore(new PathResolver(repositoryInMemory({})));
  for (const [folder, hits] of Object.entries({
    api: { 1: 1, 2: 0 },
    web: { 1: 1, 3: 0 },
    'api-shard': { 1: 0, 2: 1 },
    'web-shard': { 1: 0, 3: 1 },
    cli: { 7: 0 },
  })) {
    const draft = new CoverageDraft();
    const { lines } = draft.file('src/index.js');
    for (const [line, count] of Object.entries(hits)) lines.set(Number(line), count);
    store.add(draft, 'lcov', { folder, bases: [folder] });
  }
  expect(store.finish().files.map(({ path, lines }) => [path, lines.covered, lines.total])).toEqual([
    ['src/index.js', 2, 2],
    ['src/index.js (in cli)', 0, 1],
    ['src/index.js (in web)', 2, 2],
  ]);
});
