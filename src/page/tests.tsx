import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MOST_LISTED_TESTS, type Page, type Tally } from '../model/page.js';
import { formatDuration } from '../support/duration.js';
import { FailureBody } from './failure.js';
import { Fold, grouped, List, Mark, Name, Prose, plural } from './parts.js';
import { NO_QUERY, type Query, search, type Test } from './search.js';

const ORDERS: Record<Query['order'], string> = {
  failures: 'Failures first',
  run: 'As they ran',
  slowest: 'Slowest first',
};

export function TestRow({ test, page: { suites, failures } }: { test: Test; page: Page }): VNode {
  const failure = failures[test.failure ?? -1];
  const row = (
    <span class="row">
      <Mark state={test.state} />
      <span class="name">
        <Name text={test.name} />
        <span class="quiet">
          {[test.file, suites.length > 1 && suites[test.suite]?.name].filter(Boolean).join(' · ')}
        </span>
      </span>
      <span class="figure">{test.state === 'skipped' ? 'skipped' : formatDuration(test.ms)}</span>
    </span>
  );
  if (!failure) return row;
  return (
    <Fold class="test" title={row}>
      <FailureBody failure={failure} />
    </Fold>
  );
}

/** The key `/` leads to it. */
function SearchBox({ text, onInput }: { text: string; onInput(text: string): void }): VNode {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target === box.current) return;
      event.preventDefault();
      box.current?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <input
      type="search"
      ref={box}
      value={text}
      aria-label="Search tests"
      placeholder="Search by name or file"
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

export function TestsView({ page, counts, tests }: { page: Page; counts: Tally; tests: Test[] }): VNode {
  const [query, setQuery] = useState(NO_QUERY);
  const change = (part: Partial<Query>): void => setQuery({ ...query, ...part });
  const found = useMemo(() => search(tests, query), [tests, query]);
  const choices = useMemo(
    () =>
      (['failed', 'flaky', 'skipped', 'passed'] as const)
        .map((state) => ({ state, count: tests.filter((test) => test.state === state).length }))
        .filter(({ count }) => count > 0),
    [tests],
  );
  const total = counts.passed + counts.failed + counts.skipped;
  return (
    <section>
      <h2 class="unseen">Tests</h2>
      {total > MOST_LISTED_TESTS && (
        <p>
          <Prose
            text={`This run has over ${grouped(MOST_LISTED_TESTS)} tests, so the page lists only ${grouped(tests.length)} that did not pass. \`junit.xml\`, beside it, has them all.`}
          />
        </p>
      )}
      <div class="controls">
        <SearchBox text={query.text} onInput={(text) => change({ text })} />
        {page.suites.length > 1 && (
          <select
            aria-label="Suite"
            onChange={({ currentTarget: { value } }) => change({ suite: value ? Number(value) : undefined })}
          >
            <option value="">All suites</option>
            {page.suites.map(({ name, counts: own }, place) => own && <option value={place}>{name}</option>)}
          </select>
        )}
        <select aria-label="Order" onChange={(event) => change({ order: event.currentTarget.value as Query['order'] })}>
          {Object.entries(ORDERS).map(([order, label]) => (
            <option value={order}>{label}</option>
          ))}
        </select>
      </div>
      <div class="controls">
        {[{ state: undefined, count: tests.length }, ...choices].map(({ state, count }) => (
          <button type="button" aria-pressed={query.state === state} onClick={() => change({ state })}>
            {state ?? 'all'} <span class="count">{grouped(count)}</span>
          </button>
        ))}
        <span class="quiet" role="status">
          {found.length > 0 ? plural(found.length, 'test') : 'No test matches'}
        </span>
      </div>
      <List key={query} items={found}>
        {(test) => <TestRow test={test} page={page} />}
      </List>
    </section>
  );
}
